package dev.featwright.training.internal;

import dev.featwright.runtime.TrainingRow;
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

/** A row where it lies in its batch. */
final class BatchRow implements TrainingRow {

    private final Map<String, Integer> positions;
    private final Batch batch;
    private final int row;

    private BatchRow(Map<String, Integer> positions, Batch batch, int row) {
        this.positions = positions;
        this.batch = batch;
        this.row = row;
    }

    static RowStream.Records<TrainingRow> in(Schema columns) {
        Map<String, Integer> positions = new HashMap<>();
        columns.names().forEach(name -> positions.put(name, positions.size()));
        return batch -> row -> new BatchRow(positions, batch, row);
    }

    @Override
    public Schema columns() {
        return batch.schema();
    }

    @Override
    public @Nullable Object get(String column) {
        Integer position = positions.get(column);
        if (position == null) {
            throw new IllegalArgumentException("The training set has no column \"" + column + "\". Its columns: "
                    + NameList.of(columns().names()) + ".");
        }
        return JavaValues.get(batch.vector(position), row);
    }

    @Override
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
