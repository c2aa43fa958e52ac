package dev.featwright.training.internal;

import dev.featwright.runtime.Stage;
import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.internal.Failure;
import dev.featwright.runtime.internal.key.Sorter;
import dev.featwright.runtime.internal.plan.Options;
import dev.featwright.runtime.internal.spool.BatchFormat;
import dev.featwright.runtime.internal.spool.Spool;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** A spine's rows in temporary files: in their own order, and as probes for each key and time that it is joined by. */
final class Spine implements AutoCloseable {

    private final SpineColumns columns;
    private final Schema schema;
    private final int batchRows;
    private final Spool<Batch> rows;
    private final DecimalWidths decimals;
    private final Map<List<Integer>, Probes> probes = new HashMap<>();
    private final List<Probes> probesByJoin = new ArrayList<>();
    private Batch open;
    private long size;

    /** @param read the columns that are added: those of the schema, or {@link SpineColumns#withInstant} */
    Spine(SpineColumns columns, Schema schema, Schema read, List<Choice> choices) {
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
            boolean zoned = choices.get(join)
                    .asOf()
                    .needsZoneFor(schema.column(columns.time()).type());
            List<Integer> keyAndTime = new ArrayList<>(columns.keyOf(join));
            keyAndTime.add(zoned && read.size() > schema.size() ? schema.size() : columns.time());
            probesByJoin.add(probes.computeIfAbsent(keyAndTime, wanted -> new Probes(read, wanted)));
        }
    }

    /** @param place says where a row of the batch is, for a message */
    void add(Batch batch, IntFunction<String> place) {
        batch.faults().entrySet().stream().min(Map.Entry.comparingByKey()).ifPresent(first -> {
            Batch.Fault fault = first.getValue();
            String column = fault.isOfWholeRow()
                    ? ""
                    : "column \"" + batch.schema().column(fault.column()).source() + "\": ";
            throw new Failure(
                    Stage.FETCH,
                    "Bad spine row in " + place.apply(first.getKey()) + ": " + column + fault.reason() + ".");
        });
        if (size == 0 && batch.size() > 0) {
            columns.requireClearTime(schema);
        }
        decimals.measure(batch);
        probes.values().forEach(each -> each.add(batch, size));
        size += batch.size();
        Batch own = batch.view(schema, Sorter.leading(schema.size()));
        for (int start = 0, end; start < batch.size(); start = end) {
            end = Math.min(batch.size(), start + batchRows - open.size());
            open.addRows(own, start, end);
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
        return probesByJoin.get(join);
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
