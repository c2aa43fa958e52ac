package dev.featwright.spark.internal.output;

import dev.featwright.runtime.FeatureSetDefinition;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.internal.call.Failures;
import dev.featwright.runtime.internal.row.Layout;
import dev.featwright.spark.internal.facts.EntityPass;
import dev.featwright.spark.internal.rows.BatchPlans;
import dev.featwright.spark.internal.rows.Iterators;
import dev.featwright.spark.internal.set.Computations;
import dev.featwright.spark.internal.set.SetHandle;
import java.util.stream.IntStream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.functions;

/** The rows that a first run would store, as a lazy plan. */
@SuppressWarnings("serial") // Its lambdas call private methods.
public final class TableRows {

    private TableRows() {}

    public static Dataset<Row> of(SetHandle<?> set, Dataset<?> source) {
        FeatureSetDefinition<?, ?, ?> definition = set.definition();
        Layout layout = definition.layout();
        if (layout.aggregates) {
            return EntityPass.of(set, source);
        }
        if (layout.identity.size() == 0) {
            return Computations.of(set, source, layout.visible);
        }
        if (layout.merges && layout.eventId.size() == 0) {
            throw new IllegalArgumentException(definition.rowType().getSimpleName()
                    + " merges, and has no eventId to tell its source rows apart. Declare one in @FeatureSet.");
        }
        // In the plan the columns go by their positions, since one of eventId may have the name of another.
        Schema working = new Schema(IntStream.range(0, layout.working.size())
                .mapToObj(at -> layout.working.column(at).readFrom("c" + at))
                .toList());
        Schema numbered = new Schema(working.columns().stream()
                .map(column -> column.named(column.source()))
                .toList());
        Dataset<Row> rows = Computations.of(set, source, numbered);
        if (layout.merges) {
            rows = settle(set, true, rows, working, numbered);
        }
        return settle(set, false, rows, working, layout.visible);
    }

    private static Dataset<Row> settle(
            SetHandle<?> set, boolean byEvent, Dataset<Row> rows, Schema working, Schema out) {
        org.apache.spark.sql.Column[] groups = settler(set, byEvent).sortedBy().stream()
                .map(at -> functions.col(working.column(at).source()))
                .toArray(org.apache.spark.sql.Column[]::new);
        String table = set.definition().table();
        return BatchPlans.map(rows.repartition(groups).sortWithinPartitions(groups), working, out, sorted -> {
            FreshRows settler = settler(set, byEvent);
            return Iterators.map(
                    sorted, batch -> Failures.translate(table, () -> settler.add(batch, !sorted.hasNext())));
        });
    }

    private static FreshRows settler(SetHandle<?> set, boolean byEvent) {
        Layout layout = set.definition().layout();
        return byEvent ? FreshRows.byEvent(layout) : FreshRows.byKey(layout);
    }
}
