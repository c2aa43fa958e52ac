package dev.featwright.spark.internal.output;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.internal.key.Keys;
import dev.featwright.runtime.internal.merge.Fold;
import dev.featwright.runtime.internal.merge.RepeatedKey;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Passes a row on, and refuses a second with the same values in some columns. */
final class SoleRowFold implements Fold {

    private final List<Integer> unique;
    private final Function<String, RepeatedKey> refusal;
    private @Nullable Batch sole;
    private int soleRow;

    SoleRowFold(List<Integer> unique, Function<String, RepeatedKey> refusal) {
        this.unique = unique;
        this.refusal = refusal;
    }

    @Override
    public void open(Batch rows, int row, Batch stored, int match) {
        sole = null;
    }

    @Override
    public void add(Batch rows, int row) {
        if (sole != null) {
            throw refusal.apply(Keys.at(rows, unique).describe(row));
        }
        sole = rows;
        soleRow = row;
    }

    @Override
    public void close(Batch out) {
        out.addRow(Objects.requireNonNull(sole), soleRow);
    }
}
