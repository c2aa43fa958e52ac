package dev.featwright.runtime;

import dev.featwright.runtime.internal.call.Job;
import dev.featwright.runtime.internal.call.Workload;
import dev.featwright.runtime.internal.deliver.Deliveries;
import dev.featwright.runtime.internal.plan.Options;
import dev.featwright.runtime.internal.plan.Origin;
import dev.featwright.runtime.internal.run.DryRun;
import dev.featwright.runtime.internal.run.Runs;
import dev.featwright.runtime.internal.run.Scans;
import dev.featwright.runtime.internal.sql.Sql;
import dev.featwright.runtime.internal.stored.BookRows;
import dev.featwright.runtime.internal.stored.StatusReader;
import dev.featwright.runtime.spi.Computation;
import dev.featwright.runtime.spi.Database;
import dev.featwright.runtime.spi.FeatureStore;
import java.time.Duration;
import java.time.temporal.Temporal;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Brings a feature table up to date: fetches source rows, computes their features and writes them, all or nothing.
 * Get one from a generated {@code on(...)}, such as {@code OrderFeatureSet.on(jdbi)}. It is immutable and thread-safe,
 * and each option returns a new one.
 *
 * <p>A run <em>inspects</em> the source and the table, <em>plans</em> a list of steps from what it found and from the
 * options, and <em>executes</em> them. Filters and listeners are called on the thread that called
 * {@link #run()}. So are features, unless they are costly and {@link #threads} lets them use every core. A pass over
 * the whole source writes on a second thread and connection, if one can be had at once.
 *
 * @param <R> the source row
 * @param <F> the stored row
 * @param <D> the generated DAO
 */
@SuppressWarnings("InvalidBlockTag") // Error Prone does not know the standard tag @hidden.
public final class Pipeline<R, F, D> {

    private final Job<R, F, ?> job;
    private final Computation<R> computation;
    private final Function<Options, D> daos;

    private Pipeline(Job<R, F, ?> job, Computation<R> computation, Function<Options, D> daos) {
        this.job = job;
        this.computation = computation;
        this.daos = daos;
    }

    /**
     * For generated code.
     *
     * @hidden
     */
    public static <R, F, K, D> Pipeline<R, F, D> of(
            FeatureSetDefinition<R, F, K> definition,
            Database database,
            Computation<R> computation,
            Function<FeatureStore<R, F, K>, D> dao) {
        Job<R, F, K> job = Job.of(definition, database.connector());
        return new Pipeline<>(job, computation, options -> dao.apply(new FeatureStore<>(job.with(options))));
    }

    /**
     * Fetches, computes and writes.
     *
     * @throws FeatwrightException if anything fails. No row has then changed, but for what {@link #commitEvery} committed
     */
    public RunReport run() {
        return Runs.run(workload());
    }

    /** Runs on a new thread, which keeps the JVM alive until it ends. */
    public CompletableFuture<RunReport> runAsync() {
        return runAsync(work -> new Thread(work, "featwright-run").start());
    }

    /**
     * Runs on one of the executor's threads, outside any transaction of the caller's. Cancelling the result interrupts the
     * run, which rolls back unless it has reached its commit.
     */
    public CompletableFuture<RunReport> runAsync(Executor executor) {
        return Runs.runAsync(workload(), executor);
    }

    /** Brings the targets up to date with the table, without a run. One that fails is reported as lagging. */
    public List<TargetReport> publish() {
        return Deliveries.toAll(job);
    }

    /** Stops keeping changes for a target, by its name in {@link #status()}. Says whether there was one. */
    public boolean forgetTarget(String name) {
        return Deliveries.forget(job, name);
    }

    /** Says what {@link #run()} would do and why. It reads the rows to count them, and changes nothing. */
    public Plan<F> plan() {
        return DryRun.plan(job, computation);
    }

    /**
     * Checks that the source, the table and the options fit the record, without reading the source's rows.
     *
     * @throws FeatwrightException if a run would be refused, other than by a {@link SupersededException}
     */
    public void validate() {
        Runs.validate(job);
    }

    /** The DAO, with this pipeline's source, table and options. */
    public D dao() {
        return daos.apply(job.options());
    }

    /** The bad rows that wait to be tried again, and then the bad events of streams. The stream holds no connection. */
    public Stream<QuarantinedRow> quarantine() {
        return BookRows.quarantine(job);
    }

    /** The table's last 1,000 runs, newest first. */
    public List<PastRun> history() {
        return BookRows.history(job);
    }

    /** Counts the table's rows, and reads its bookkeeping. It needs no source. */
    public Status status() {
        return StatusReader.read(job);
    }

    /** The source's rows and the stored ones, as batches. */
    public Scan scan() {
        return new Scan(new Scans<>(job, computation));
    }

    /** The set that it computes. */
    public FeatureSetDefinition<R, F, ?> definition() {
        return job.definition();
    }

    /** Reads another query or table. The parameters are bound to the query's {@code ?} marks, in order. */
    public Pipeline<R, F, D> from(String sql, @Nullable Object... parameters) {
        return with(options ->
                options.source = Optional.of(new Origin.Query(Sql.of(Objects.requireNonNull(sql), parameters))));
    }

    /**
     * Reads rows from outside the database. All are computed, and written where they differ. A part that was taken is
     * not read again until something changes that would change the result. A {@link JdbcSource} gives a delta instead.
     */
    public Pipeline<R, F, D> from(Source source) {
        Origin origin = source instanceof JdbcSource query
                ? query.originFor(job.connector())
                : new Origin.Parts(Objects.requireNonNull(source));
        return with(options -> options.source = Optional.of(origin));
    }

    /**
     * Skips source rows that fail the test, before any check of their key. Several filters must all pass. The test may
     * be another one next time, so each run asks it again about the rows that it skipped.
     */
    public Pipeline<R, F, D> filter(Predicate<? super R> keep) {
        return filter(Optional.empty(), keep);
    }

    /**
     * The same, with a promise that the test gives the same answers for as long as it has this name. A part of a
     * {@link Source} is then not read again for the rows that it skipped, and a query keeps a watermark.
     */
    public Pipeline<R, F, D> filter(String name, Predicate<? super R> keep) {
        return filter(Optional.of(name), keep);
    }

    private Pipeline<R, F, D> filter(Optional<String> name, Predicate<? super R> keep) {
        Objects.requireNonNull(keep);
        Class<R> rowType = job.definition().rowType();
        Predicate<Object> test = row -> keep.test(rowType.cast(row));
        return with(options -> {
            options.filter =
                    Optional.of(options.filter.map(first -> first.and(test)).orElse(test));
            options.filterNames = options.filterNames.flatMap(first -> name.map(next -> first + next + "\n"));
        });
    }

    /** Writes to another table: {@code name} or {@code schema.name}. */
    public Pipeline<R, F, D> into(String table) {
        return with(options -> options.table = Objects.requireNonNull(table));
    }

    /**
     * Adds targets, which follow the committed table. They are served after each run, and after each write of
     * {@link #dao()}. One that fails does not fail the run: {@link RunReport#targets()} says that it lags.
     */
    public Pipeline<R, F, D> to(Target... targets) {
        return with(options -> {
            for (Target target : targets) {
                if (options.targets.stream().anyMatch(other -> other.name().equals(target.name()))) {
                    throw new IllegalArgumentException("The target " + target.name() + " is given twice.");
                }
                options.targets.add(target);
            }
        });
    }

    /** Default: {@link Fetch#DELTA}. */
    public Pipeline<R, F, D> fetch(Fetch fetch) {
        return with(options -> options.fetch = Objects.requireNonNull(fetch));
    }

    /** Default: {@link Write#UPSERT}. A set without a key must name another. */
    public Pipeline<R, F, D> write(Write write) {
        return with(options -> options.write = Objects.requireNonNull(write));
    }

    /** After a complete pass, deletes the stored rows whose key has left the source. */
    public Pipeline<R, F, D> prune(boolean prune) {
        return with(options -> options.prune = prune);
    }

    /**
     * For a fact set: says that the source holds every fact up to and including this time, so that the periods up to it
     * have ended although no later one has begun. A date stands for the whole of its day.
     */
    public Pipeline<R, F, D> completeThrough(Temporal time) {
        return with(options -> options.completeThrough = Optional.of(time));
    }

    /** Default: {@link OnChange#BACKFILL}. */
    public Pipeline<R, F, D> onChange(OnChange onChange) {
        return with(options -> options.onChange = Objects.requireNonNull(onChange));
    }

    /** Default: {@link OnBadRow#FAIL}. */
    public Pipeline<R, F, D> onBadRow(OnBadRow onBadRow) {
        return with(options -> options.onBadRow = Objects.requireNonNull(onBadRow));
    }

    /** Whether costly features may use every core. Default: {@link Threads#AUTO}. */
    public Pipeline<R, F, D> threads(Threads threads) {
        return with(options -> options.threads = Objects.requireNonNull(threads));
    }

    /** Lets {@link Write#OVERWRITE} and {@link #prune} empty the table when the source has no rows. By default that is refused. */
    public Pipeline<R, F, D> allowEmptySource(boolean allow) {
        return with(options -> options.allowEmptySource = allow);
    }

    /** Default: {@link Ddl#AUTO}. */
    public Pipeline<R, F, D> ddl(Ddl ddl) {
        return with(options -> options.ddl = Objects.requireNonNull(ddl));
    }

    /** How many rows move at a time. It changes memory and speed, never the result. Default: 5,000, or fewer wide rows. */
    public Pipeline<R, F, D> chunkSize(int rows) {
        requireAtLeastOne("chunkSize", rows);
        return with(options -> options.chunkSize = rows);
    }

    /** Commits after about this many rows, never inside one key, so that a run that stops keeps its work. */
    public Pipeline<R, F, D> commitEvery(long rows) {
        requireAtLeastOne("commitEvery", rows);
        return with(options -> options.commitEvery = OptionalLong.of(rows));
    }

    /** How long to wait for another writer of the table. Default: 5 minutes. */
    public Pipeline<R, F, D> lockTimeout(Duration timeout) {
        if (timeout.isNegative()) {
            throw new IllegalArgumentException("lockTimeout cannot be negative: " + timeout);
        }
        return with(options -> options.lockTimeout = timeout);
    }

    /**
     * Computes at most this many rows: the first in the source's ORDER BY, or else in key order. A set with
     * {@code updatedAt} or merges always goes in key order, and finishes the key at hand unless it is only adding events.
     */
    public Pipeline<R, F, D> limit(long rows) {
        requireAtLeastOne("limit", rows);
        return with(options -> options.limit = OptionalLong.of(rows));
    }

    /** Names the database, where its driver does not. */
    public Pipeline<R, F, D> dialect(Dialect dialect) {
        return with(options -> options.dialect = Optional.of(dialect));
    }

    /** Adds a listener, which is told of each chunk once it is written. */
    public Pipeline<R, F, D> listener(RunListener listener) {
        return with(options -> options.listeners.add(Objects.requireNonNull(listener)));
    }

    /**
     * For Featwright's own modules. It is not API.
     *
     * @hidden
     */
    public Workload<R> workload() {
        return new Workload<>(job, computation);
    }

    private Pipeline<R, F, D> with(Consumer<Options.Draft> change) {
        return new Pipeline<>(job.changing(change), computation, daos);
    }

    private static void requireAtLeastOne(String option, long rows) {
        if (rows < 1) {
            throw new IllegalArgumentException(option + " must be at least 1, not " + rows);
        }
    }
}
