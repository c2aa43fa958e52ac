package dev.featwright.runtime.internal.merge;

import dev.featwright.runtime.Stage;
import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.internal.Failure;
import dev.featwright.runtime.internal.key.Keys;
import dev.featwright.runtime.internal.row.Layout;
import dev.featwright.runtime.internal.value.UnfitValue;
import java.util.List;
import java.util.function.Consumer;

/** Rows that are good by themselves have a total that its column cannot hold. */
public final class UnfitTotal extends Failure {

    private static final long serialVersionUID = 1L;

    UnfitTotal(String feature, String key, String reason) {
        super(Stage.WRITE, "The feature \"" + feature + "\" of " + key + " cannot be merged: " + reason + ".");
    }

    /** Does something with each total of a row's key, and names the feature and the key where a value does not fit. */
    public static void naming(Layout layout, Batch rows, int row, List<Total> totals, Consumer<Total> action) {
        for (Total total : totals) {
            try {
                action.accept(total);
            } catch (UnfitValue e) {
                throw new UnfitTotal(
                        layout.stored.column(total.column()).name(),
                        Keys.leading(rows, layout.identity.size()).describe(row),
                        String.valueOf(e.getMessage()));
            }
        }
    }
}
