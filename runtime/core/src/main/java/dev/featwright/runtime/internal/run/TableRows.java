package dev.featwright.runtime.internal.run;

import dev.featwright.runtime.FeatureSetDefinition;
import dev.featwright.runtime.RunReport;
import dev.featwright.runtime.Stage;
import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.BatchReader;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.internal.Failure;
import dev.featwright.runtime.internal.db.Scope;
import dev.featwright.runtime.internal.db.Session;
import dev.featwright.runtime.internal.db.StoredTable;
import dev.featwright.runtime.internal.key.KeyIndex;
import dev.featwright.runtime.internal.key.Keys;
import dev.featwright.runtime.internal.plan.Step;
import dev.featwright.runtime.internal.plan.TableFit;
import dev.featwright.runtime.internal.plan.TableState;
import dev.featwright.runtime.internal.plan.Target;
import dev.featwright.runtime.internal.row.Decoder;
import dev.featwright.runtime.internal.spool.Spool;
import dev.featwright.runtime.internal.sql.Sql;
import dev.featwright.runtime.internal.value.UnfitValue;
import dev.featwright.runtime.spi.RowWriter;
import dev.featwright.runtime.spi.Template;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads and deletes stored rows. A read that succeeds asks the catalogue nothing. */
public final class TableRows {

    private TableRows() {}

    /** In the order of the keys, and each row once. */
    public static <F, K> List<F> find(Job<?, F, K> job, Iterable<? extends K> keys) {
        Batch wanted = encode(job.definition(), keys);
        return read(job, context -> {
            Keys asked = Keys.leading(wanted, wanted.width());
            Lookup found = Lookup.rows(context.session(), context.target(), asked);
            return IntStream.range(0, wanted.size())
                    .map(row -> found.index().find(asked, row))
                    .filter(row -> row != KeyIndex.ABSENT)
                    .distinct()
                    .mapToObj(Decoder.features(job.definition(), found.rows()))
                    .toList();
        });
    }

    public static <F> Stream<F> stream(Job<?, F, ?> job) {
        return read(job, context -> {
            Target target = context.target();
            Schema columns = job.definition().columns();
            String query = target.keyWidth() == 0
                    ? target.sql().get(Template.SELECT)
                    : target.sql().get(Template.SELECT, Template.ORDER_BY_KEY);
            BatchReader rows = new QueryReader(
                    context.session(),
                    Sql.of(query),
                    columns,
                    Lookup.cells(target, columns),
                    job.options().chunkSize(),
                    Long.MAX_VALUE,
                    target.table().toString());
            return RowStream.<F>of(
                    job.options().table(),
                    Spool.drain(rows, columns),
                    batch -> Decoder.features(job.definition(), batch));
        });
    }

    public static long count(Job<?, ?, ?> job) {
        return read(job, context -> Inspector.countRows(context.session(), context.target()));
    }

    public static <K> boolean delete(Job<?, ?, K> job, K key) {
        Batch wanted = encode(job.definition(), List.of(key));
        Keys keys = Keys.leading(wanted, wanted.width());
        Recorder recorder = new Recorder(job.options().table());
        RunReport report = Context.write(
                job,
                recorder,
                context -> explaining(context, ignored -> {
                    Session session = context.session();
                    recorder.enter(Stage.WRITE);
                    try (Scope scope =
                            context.scopes().writing(session, context.target().sql())) {
                        boolean stored = keys.size() > 0
                                && SourceReader.isStored(context, keys).test(0);
                        if (stored) {
                            try (PreparedStatement delete =
                                    session.prepare(context.target().sql().get(Template.DELETE))) {
                                Lookup.bind(session, delete, keys, 0);
                                delete.executeUpdate();
                            }
                        }
                        scope.commit();
                        recorder.committed(stored ? 1 : 0, 0);
                        return stored;
                    }
                }));
        return report.deleted() > 0;
    }

    static void requireFit(Target target, TableState state) {
        Optional<Step.Refuse> refusal = state.table().flatMap(table -> TableFit.check(target, table));
        if (refusal.isPresent()) {
            throw new Failure(Stage.PLAN, refusal.get().describe());
        }
    }

    /** Leaves out keys that no table could hold, such as text that is too long. */
    private static <K> Batch encode(FeatureSetDefinition<?, ?, K> definition, Iterable<? extends K> keys) {
        Batch batch = new Batch(definition.key(), 1);
        RowWriter out = new RowWriter(batch, batch.width());
        BitSet unfit = new BitSet();
        for (K key : keys) {
            try {
                definition.codec().writeKey(Objects.requireNonNull(key, "a key is null"), out.addRow());
            } catch (UnfitValue e) {
                unfit.set(batch.size() - 1);
            }
        }
        return unfit.isEmpty() ? batch : batch.where(row -> !unfit.get(row));
    }

    private static <T> T read(Job<?, ?, ?> job, Context.Work<T> work) {
        return Context.read(job, context -> {
            context.recorder().enter(Stage.FETCH);
            return explaining(context, work);
        });
    }

    /** Where a statement failed because the table is not there yet, says so in the same words on every database. */
    private static <T> T explaining(Context context, Context.Work<T> work) throws SQLException, InterruptedException {
        try {
            return work.apply(context);
        } catch (SQLException | Failure e) {
            Throwable cause = e instanceof Failure ? e.getCause() : e;
            Optional<String> missing = cause instanceof SQLException ? missing(context, e) : Optional.empty();
            if (missing.isPresent()) {
                throw new Failure(Stage.INSPECT, missing.get() + ". Run the pipeline first.", cause);
            }
            throw e;
        }
    }

    private static Optional<String> missing(Context context, Exception failure) {
        Target target = context.target();
        try {
            Optional<StoredTable> table = target.backend().catalogue().table(context.session(), target.table());
            if (table.isEmpty()) {
                return Optional.of("The table " + target.table() + " does not exist");
            }
            return target.definition().columns().names().stream()
                    .filter(name -> table.get().column(name, target.syntax()).isEmpty())
                    .findFirst()
                    .map(name -> "The table " + target.table() + " has no column \"" + name + "\"");
        } catch (SQLException e) {
            failure.addSuppressed(e);
            return Optional.empty();
        }
    }
}
