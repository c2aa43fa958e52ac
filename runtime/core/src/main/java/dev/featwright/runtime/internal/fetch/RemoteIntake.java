package dev.featwright.runtime.internal.fetch;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.BatchReader;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.data.Vector;
import dev.featwright.runtime.internal.call.Context;
import dev.featwright.runtime.internal.key.AscendingRows;
import dev.featwright.runtime.internal.key.CellOrder;
import dev.featwright.runtime.internal.key.Sorter;
import dev.featwright.runtime.internal.plan.RemoteReading;
import dev.featwright.runtime.internal.plan.Step;
import dev.featwright.runtime.internal.remote.Condition;
import dev.featwright.runtime.internal.remote.RemoteQuery;
import dev.featwright.runtime.internal.row.Layout;
import dev.featwright.runtime.internal.spool.ReadAhead;
import dev.featwright.runtime.internal.stored.StoredBatches;
import java.util.Optional;
import java.util.function.BiPredicate;

/** Reads a query on another database. That is asked for no more than it must give, and Java decides what is wanted. */
record RemoteIntake(Context context, Step.Read step, RemoteReading reading) implements QueryIntake {

    @Override
    public BatchReader open() {
        BatchReader rows = reading.greatestKey()
                .map(this::afterGreatestKey)
                .or(() -> reading.span()
                        .flatMap(span -> IntegerKeys.gaplessSpan(context, span))
                        .map(this::outside))
                .or(() -> step.delta().filter(delta -> reading.keysFirst()).flatMap(this::keysFirst))
                .orElseGet(() -> newAmong(
                        reading.since().isPresent() ? since(reading.since().getAsLong()) : read(Condition.NONE)));
        return reading.sorts() ? Sorter.sort(rows, schema(), layout().identityInputs, chunkSize()) : rows;
    }

    /** In one statement: a row that moved from one partition to another would pass for deleted. */
    @Override
    public BatchReader keys() {
        Schema key = schema().select(layout().keyInputs());
        return read(reading.query().inOnePiece(), key, Condition.NONE, chunkSize())
                .map(rows -> Supply.complete(rows.view(layout().key, Sorter.leading(key.size()))));
    }

    @Override
    public void validate() {
        read(reading.query().inOnePiece(), schema(), Condition.NONE, 1).close();
    }

    private BatchReader afterGreatestKey(String query) {
        Batch greatest;
        try (BatchReader stored =
                StoredBatches.query(context.session(), context.placement().table(), query, layout().key, 2)) {
            greatest = stored.next();
        }
        if (greatest == null) {
            return read(Condition.NONE);
        }
        Vector last = greatest.vector(0);
        int key = layout().identityInputs.get(0);
        Condition condition = last.type().isWhole() || last.type().isDated()
                ? Condition.atLeast(schema().column(key), last.getLong(0))
                : Condition.NONE;
        return where(read(condition), key, (values, row) -> CellOrder.compare(values, row, last, 0) > 0);
    }

    private BatchReader outside(IntegerKeys.Ends stored) {
        int key = layout().deltaKeyInputs().get(0);
        return where(
                read(Condition.outside(schema().column(key), stored.least(), stored.greatest())),
                key,
                (values, row) -> values.isNull(row)
                        || values.getLong(row) < stored.least()
                        || values.getLong(row) > stored.greatest());
    }

    private BatchReader since(long least) {
        int clock = layout().clockInput();
        return where(
                read(Condition.atLeast(schema().column(clock), least)),
                clock,
                (values, row) -> !values.isNull(row) && values.getLong(row) >= least);
    }

    /** The two databases work at the same time. */
    private Optional<BatchReader> keysFirst(Step.Read.Delta delta) {
        KeysFirstReader reader = new KeysFirstReader(
                context, delta, reading.query().sql().parameters().size());
        int chunk = KeysFirstReader.CHUNK_KEYS;
        BatchReader keys = new ReadAhead(read(reading.query(), reader.schema(), Condition.NONE, chunk));
        return reader.open(
                reader.newAmong(new AscendingRows(keys, reader.schema(), reader.key(), chunk)),
                found -> read(reading.query().inOnePiece(), schema(), Condition.among(found), chunkSize()));
    }

    /** Keys that ascend are looked up several times sooner. */
    private BatchReader newAmong(BatchReader rows) {
        if (step.delta().isEmpty()) {
            return rows;
        }
        BatchReader arranged =
                reading.keepsOrder() ? rows : new AscendingRows(rows, schema(), layout().deltaKeyInputs(), chunkSize());
        return arranged.map(new NewRows(context, step.delta().get())::among);
    }

    /** A cell that could not be read passes, so that its row is reported. */
    private static BatchReader where(BatchReader rows, int column, BiPredicate<Vector, Integer> test) {
        return rows.map(batch -> batch.where(row -> test.test(batch.vector(column), row)
                || (batch.vector(column).isNull(row) && batch.fault(row) != null)));
    }

    private BatchReader read(Condition condition) {
        return read(reading.query(), schema(), condition, chunkSize());
    }

    private BatchReader read(RemoteQuery query, Schema columns, Condition condition, int batchRows) {
        return query.read(
                new RemoteQuery.Request(columns, condition, reading.keepsOrder(), batchRows), context.request());
    }

    private Layout layout() {
        return context.layout();
    }

    private int chunkSize() {
        return step.taking().chunkSize();
    }
}
