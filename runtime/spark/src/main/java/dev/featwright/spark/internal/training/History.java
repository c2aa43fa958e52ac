package dev.featwright.spark.internal.training;

import static java.util.Objects.requireNonNull;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.Column;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.data.ValueType;
import dev.featwright.runtime.data.Vector;
import dev.featwright.runtime.internal.call.Failures;
import dev.featwright.runtime.internal.key.Keys;
import dev.featwright.runtime.internal.key.Sorter;
import dev.featwright.spark.internal.rows.BatchFunction;
import dev.featwright.training.internal.AsOf;
import dev.featwright.training.internal.KnownRows;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;

/**
 * Gives stored rows as the join takes them: under plain names, and with the ticks that {@link AsOf} compares.
 *
 * @param read the set's key and times, and then some of the chosen features, under their stored names
 * @param place where the rows are, for a message
 */
record History(ShippedChoice join, Schema read, String place) implements BatchFunction {
    /** The tick from which a row was known. */
    static final String KNOWN = "known";

    /** The tick from which it holds, or 0 in a set without a time. */
    static final String DATED = "dated";

    /** Differs between rows whose features do. */
    static final String DIGEST = "digest";

    /** The name of a column among the set's key and times. */
    static String head(int position) {
        return "head" + position;
    }

    /** The name of a feature, by its position among the join's. */
    static String feature(int position) {
        return "feature" + position;
    }

    Schema schema() {
        Map<String, String> names = new HashMap<>();
        join.get().stored().names().forEach(name -> names.put(name, feature(names.size())));
        List<Column> columns = new ArrayList<>();
        for (Column column : read.columns()) {
            int at = columns.size();
            columns.add(column.named(at < headWidth() ? head(at) : requireNonNull(names.get(column.name()))));
        }
        List.of(KNOWN, DATED, DIGEST).forEach(name -> columns.add(Column.of(name, ValueType.LONG)));
        return new Schema(columns);
    }

    @Override
    public Iterator<Batch> apply(Iterator<Batch> stored) {
        KnownRows known = new KnownRows(join.get(), read, place);
        Schema schema = schema();
        return new Iterator<>() {
            @Override
            public boolean hasNext() {
                return Failures.translate(TrainingPlans.NAME, stored::hasNext);
            }

            @Override
            public Batch next() {
                Batch rows = Failures.translate(TrainingPlans.NAME, () -> known.of(stored.next()));
                return completed(rows.select(schema, Sorter.leading(rows.width())));
            }
        };
    }

    private Batch completed(Batch rows) {
        Keys values = Keys.at(rows, Sorter.leading(read.size()).subList(headWidth(), read.size()));
        int dated = KnownRows.positionOf(join.get().asOf().dated(), read);
        Vector ticks = rows.vector(rows.width() - 2);
        Vector digests = rows.vector(rows.width() - 1);
        for (int row = 0; row < rows.size(); row++) {
            ticks.setLong(
                    row,
                    dated < 0
                            ? 0
                            : AsOf.ticks(
                                    rows.vector(dated).type(),
                                    rows.vector(dated).getLong(row)));
            digests.setLong(row, values.digest(row, row + 1));
        }
        return rows;
    }

    private int headWidth() {
        return join.get().join().set().layout().head.size();
    }
}
