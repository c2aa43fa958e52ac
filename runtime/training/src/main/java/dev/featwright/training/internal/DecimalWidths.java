package dev.featwright.training.internal;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.Column;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.data.ValueType;
import dev.featwright.runtime.data.Vector;
import dev.featwright.runtime.internal.key.Sorter;
import dev.featwright.runtime.internal.value.Decimals;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Finds a precision and a scale for each decimal column that all its values fit. A query often declares none. */
final class DecimalWidths {

    /** The most that other tools read from a Parquet file as a decimal. */
    private static final int USUAL_PRECISION = 38;

    private final List<Column> columns;
    private final int[] wholeDigits;

    DecimalWidths(Schema schema) {
        this.columns = new ArrayList<>(schema.columns());
        this.wholeDigits = new int[schema.size()];
    }

    void measure(Batch batch) {
        for (int at : decimals()) {
            Column column = columns.get(at);
            Vector values = batch.vector(at);
            int scale = column.scale();
            for (int row = 0; row < batch.size(); row++) {
                if (!values.isNull(row)) {
                    BigDecimal value = (BigDecimal) values.getObject(row);
                    wholeDigits[at] = Math.max(wholeDigits[at], value.precision() - value.scale());
                    scale = Math.max(scale, value.scale());
                }
            }
            columns.set(at, Column.decimal(column.name(), Math.max(USUAL_PRECISION, wholeDigits[at] + scale), scale));
        }
    }

    Schema schema() {
        return new Schema(columns);
    }

    /** The same rows under {@link #schema()}, once all have been measured. */
    Batch pad(Batch batch) {
        Batch padded = batch.project(schema(), Sorter.leading(batch.width()));
        for (int at : decimals()) {
            Vector values = padded.vector(at);
            for (int row = 0; row < padded.size(); row++) {
                if (!values.isNull(row)) {
                    values.setObject(row, Decimals.fit((BigDecimal) values.getObject(row), columns.get(at)));
                }
            }
        }
        return padded;
    }

    private int[] decimals() {
        return IntStream.range(0, columns.size())
                .filter(at -> columns.get(at).type() == ValueType.DECIMAL)
                .toArray();
    }
}
