package dev.featwright.runtime.spi;

import dev.featwright.runtime.FeatureSetDefinition;
import dev.featwright.runtime.internal.call.Failures;
import dev.featwright.runtime.internal.row.Decoder;
import dev.featwright.runtime.internal.row.Stamps;
import dev.featwright.runtime.internal.row.StoredRows;
import java.util.Objects;

/** Computes one row without a database. */
public final class Compute {

    private Compute() {}

    /** The row takes the way to the table and back, so the result is what a look-up would give. */
    public static <R, F> F one(FeatureSetDefinition<R, F, ?> definition, R row, Computation<R> computation) {
        Objects.requireNonNull(row);
        return Failures.translate(definition.table(), () -> {
            StoredRows stored = new StoredRows(definition.layout(), Stamps.UNKNOWN, 1);
            stored.add(row, computation);
            return Decoder.features(definition, stored.batch(), RowReader.Gaps.NONE)
                    .apply(0);
        });
    }
}
