package dev.featwright.runtime.internal.source;

import dev.featwright.runtime.Cells;
import dev.featwright.runtime.Source;
import dev.featwright.runtime.TransferException;
import dev.featwright.runtime.data.Schema;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A part whose rows are lists of plain Java values. */
public record ValuePart(
        String name, Optional<String> version, List<String> names, Supplier<? extends Stream<? extends List<?>>> rows)
        implements Source.Part {

    @Override
    public Source.Rows open(Schema columns, int batchRows) {
        int[] positions = columns.columns().stream()
                .mapToInt(column -> PartColumns.position(name, column, names))
                .toArray();
        return new ElementRows<List<?>>(name + ", row ", columns, batchRows, rows, (values, batch, row, place) -> {
            if (values.size() != names.size()) {
                throw new TransferException(place.get() + " has " + values.size() + " values for the " + names.size()
                        + " columns " + String.join(", ", names) + ". Give one for each, with null for a missing one.");
            }
            for (int column = 0; column < positions.length; column++) {
                Cells.put(batch, row, column, values.get(positions[column]));
            }
        });
    }
}
