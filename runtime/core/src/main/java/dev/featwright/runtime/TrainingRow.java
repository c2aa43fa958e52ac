package dev.featwright.runtime;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.internal.NameList;
import dev.featwright.runtime.internal.key.Keys;
import dev.featwright.runtime.internal.stored.RowStream;
import dev.featwright.runtime.internal.value.JavaValues;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One row of a {@link TrainingSet}. It shares memory with its neighbours, so keep its values and not the row. */
public final class TrainingRow {

    private final Map<String, Integer> positions;
    private final Batch batch;
    private final int row;

    private TrainingRow(Map<String, Integer> positions, Batch batch, int row) {
        this.positions = positions;
        this.batch = batch;
        this.row = row;
    }

    static RowStream.Records<TrainingRow> in(Schema columns) {
        Map<String, Integer> positions = new HashMap<>();
        columns.names().forEach(name -> positions.put(name, positions.size()));
        return batch -> row -> new TrainingRow(positions, batch, row);
    }

    public Schema columns() {
        return batch.schema();
    }

    /**
     * A value of the class that {@link ValueType#javaName()} names, boxed, or null.
     *
     * @throws IllegalArgumentException if there is no such column
     */
    public @Nullable Object get(String column) {
        Integer position = positions.get(column);
        if (position == null) {
            throw new IllegalArgumentException("The training set has no column \"" + column + "\". Its columns: "
                    + NameList.of(columns().names()) + ".");
        }
        return JavaValues.get(batch.vector(position), row);
    }

    /** The same, cast to a class such as {@code Double} or {@code Number}. */
    public <T> @Nullable T get(String column, Class<T> type) {
        return type.cast(get(column));
    }

    /** Every value, in the order of the columns. */
    public List<@Nullable Object> values() {
        List<@Nullable Object> values = new ArrayList<>(batch.width());
        for (int column = 0; column < batch.width(); column++) {
            values.add(JavaValues.get(batch.vector(column), row));
        }
        return Collections.unmodifiableList(values);
    }

    @Override
    public String toString() {
        return Keys.leading(batch, batch.width()).describe(row);
    }
}
