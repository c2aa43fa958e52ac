package dev.featwright.runtime.internal.training;

import dev.featwright.runtime.Stage;
import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.internal.Failure;
import dev.featwright.runtime.internal.plan.Options;
import dev.featwright.runtime.internal.spool.BatchFormat;
import dev.featwright.runtime.internal.spool.Spool;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** A spine's rows in temporary files: in their own order, and as probes for each key that it is joined by. */
final class Spine implements AutoCloseable {

    private final SpineColumns columns;
    private final Schema schema;
    private final int batchRows;
    private final Spool<Batch> rows;
    private final DecimalWidths decimals;
    private final Map<List<Integer>, Probes> probes = new HashMap<>();
    private Batch open;
    private long size;

    Spine(SpineColumns columns, Schema schema, List<Choice> choices) {
        int cells = Options.cells(schema)
                + choices.stream()
                        .mapToInt(choice -> Options.cells(choice.stored()))
                        .sum();
        this.columns = columns;
        this.schema = schema;
        this.batchRows = Options.chunkRows(cells);
        this.rows = new Spool<>(new BatchFormat(schema), Spool.USUAL_BYTES);
        this.decimals = new DecimalWidths(schema);
        this.open = new Batch(schema, 0);
        for (int join = 0; join < choices.size(); join++) {
            probes.computeIfAbsent(columns.keyOf(join), key -> new Probes(schema, key, columns.time()));
        }
    }

    /** @param place says where a row of the batch is, for a message */
    void add(Batch batch, IntFunction<String> place) {
        batch.faults().entrySet().stream().min(Map.Entry.comparingByKey()).ifPresent(fault -> {
            throw new Failure(
                    Stage.FETCH,
                    "Bad spine row in " + place.apply(fault.getKey()) + ": column \""
                            + schema.column(fault.getValue().column()).source() + "\": "
                            + fault.getValue().reason() + ".");
        });
        decimals.measure(batch);
        probes.values().forEach(each -> each.add(batch, size));
        size += batch.size();
        for (int start = 0, end; start < batch.size(); start = end) {
            end = Math.min(batch.size(), start + batchRows - open.size());
            open.addRows(batch, start, end);
            if (open.size() == batchRows) {
                rows.add(open);
                open = new Batch(schema, batchRows);
            }
        }
    }

    long size() {
        return size;
    }

    /** How many rows each batch has but the last. */
    int batchRows() {
        return batchRows;
    }

    Schema schema() {
        return decimals.schema();
    }

    Probes probesOf(int join) {
        return Objects.requireNonNull(probes.get(columns.keyOf(join)));
    }

    /** Takes the next rows, in the spine's order, or gives null at the end. */
    @Nullable
    Batch next() {
        Batch batch = rows.poll();
        if (batch == null) {
            batch = open;
            open = new Batch(schema, 0);
        }
        return batch.size() == 0 ? null : decimals.pad(batch);
    }

    @Override
    public void close() {
        probes.values().forEach(Probes::close);
        rows.close();
    }
}
