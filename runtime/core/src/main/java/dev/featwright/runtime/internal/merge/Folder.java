package dev.featwright.runtime.internal.merge;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.internal.key.KeyIndex;
import dev.featwright.runtime.internal.key.Keys;
import java.util.Objects;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** Gives sorted rows to a {@link Fold} key by key, wherever their batches are cut. */
public final class Folder {

    private final Fold fold;

    // The key that is being folded, which may have begun in an earlier batch.
    private @Nullable Keys openKeys;
    private int openRow;
    private @Nullable Batch openStored;
    private int openMatch;

    public Folder(Fold fold) {
        this.fold = fold;
    }

    /** Whether a row goes on with the key that an earlier one began. */
    public boolean continues(Keys keys, int row) {
        return openKeys != null && keys.same(row, openKeys, openRow);
    }

    /**
     * Adds the result of each key that ends in these rows to {@code folded}, and its stored row to {@code replaced}.
     *
     * @param match gives the place among {@code stored} of a row's key, or {@link KeyIndex#ABSENT}
     */
    public void add(Batch rows, Keys keys, Batch stored, IntUnaryOperator match, Batch folded, Batch replaced) {
        for (int row = 0; row < rows.size(); row++) {
            if (!continues(keys, row)) {
                endKey(folded, replaced);
                openKeys = keys;
                openRow = row;
                openStored = stored;
                openMatch = match.applyAsInt(row);
                fold.open(rows, row, stored, openMatch);
            }
            fold.add(rows, row);
        }
    }

    /** For when no more rows of the last key will come. */
    public void endKey(Batch folded, Batch replaced) {
        if (openKeys != null) {
            fold.close(folded);
            if (openMatch != KeyIndex.ABSENT) {
                replaced.addRow(Objects.requireNonNull(openStored), openMatch);
            }
            openKeys = null;
        }
    }
}
