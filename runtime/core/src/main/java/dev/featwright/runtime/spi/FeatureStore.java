package dev.featwright.runtime.spi;

import dev.featwright.runtime.FeatureSetDefinition;
import dev.featwright.runtime.Fetch;
import dev.featwright.runtime.RunReport;
import dev.featwright.runtime.Write;
import dev.featwright.runtime.internal.call.Job;
import dev.featwright.runtime.internal.fetch.SourceRows;
import dev.featwright.runtime.internal.run.Runs;
import dev.featwright.runtime.internal.stored.TableRows;
import dev.featwright.runtime.internal.write.Deletes;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * The work behind a generated DAO.
 *
 * @param <R> the source row
 * @param <F> the stored row
 * @param <K> the key
 */
public final class FeatureStore<R, F, K> {

    private final Job<R, F, K> job;

    /** Computed rows do not say which event they came from, so this is the only sign that a run will read them too. */
    private volatile boolean hasFetchedEvents;

    /** For a pipeline's DAO, with that pipeline's options. */
    public FeatureStore(Job<R, F, K> job) {
        this.job = job;
    }

    /** With the default options. */
    public static <R, F, K> FeatureStore<R, F, K> of(FeatureSetDefinition<R, F, K> definition, Database database) {
        return new FeatureStore<>(Job.of(definition, database.connector()));
    }

    /** The source rows that a run would compute. */
    public Stream<R> fetchDelta() {
        hasFetchedEvents = job.definition().layout().merges;
        return SourceRows.stream(fetching(
                job.options().fetch().equals(Fetch.ALL)
                        ? Fetch.DELTA
                        : job.options().fetch()));
    }

    /** Every source row that passes the filter. */
    public Stream<R> fetchAll() {
        return SourceRows.stream(fetching(Fetch.ALL));
    }

    /** A key's row. With {@code eventTime} it is the latest. */
    public Optional<F> find(K key) {
        return first(findAll(List.of(key)));
    }

    /** A key's last row that is not after a time. */
    public Optional<F> findAsOf(K key, Consumer<RowWriter> time) {
        return first(TableRows.find(job, List.of(key), Optional.of(time)));
    }

    /** A key's row of exactly this time. */
    public Optional<F> findAt(K key, Consumer<RowWriter> time) {
        return first(TableRows.findAt(job, key, time));
    }

    /** In the order of the keys, without those that are not stored. */
    public List<F> findAll(Iterable<? extends K> keys) {
        return TableRows.find(job, keys, Optional.empty());
    }

    /** Every stored row. The stream holds no connection. */
    public Stream<F> stream() {
        return TableRows.stream(job);
    }

    /** The number of stored rows. */
    public long count() {
        return TableRows.count(job);
    }

    /** Adds, updates or merges rows, all or nothing. */
    public RunReport upsert(Iterator<? extends F> rows) {
        if (hasFetchedEvents) {
            throw job.refusal("This DAO has fetched the delta of a set that merges, and upsert records no event, so "
                    + "those events would count twice. Take them with run(). To merge other rows, use a new DAO.");
        }
        return Runs.store(job.changing(options -> options.write = Write.UPSERT), rows);
    }

    /** Adds rows, all or nothing. */
    public RunReport insert(Iterator<? extends F> rows) {
        return Runs.store(job.changing(options -> options.write = Write.INSERT), rows);
    }

    /** Deletes every row of a key, and says whether it had one. */
    public boolean delete(K key) {
        return Deletes.one(job, Objects.requireNonNull(key));
    }

    private static <F> Optional<F> first(List<F> rows) {
        return rows.isEmpty() ? Optional.empty() : Optional.of(rows.get(0));
    }

    private Job<R, F, K> fetching(Fetch fetch) {
        return job.changing(options -> {
            options.fetch = fetch;
            options.write = Write.UPSERT;
        });
    }
}
