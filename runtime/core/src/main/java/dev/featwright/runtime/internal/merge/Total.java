package dev.featwright.runtime.internal.merge;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.internal.row.Layout;
import dev.featwright.runtime.internal.value.UnfitValue;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One feature's value for one key, while events are added to it. */
public interface Total {

    /** A new total for each feature of a set. */
    static List<Total> of(Layout layout) {
        List<String> stored = layout.stored.names();
        return layout.formulas.stream()
                .map(formula -> {
                    int value = stored.indexOf(formula.column().name());
                    int state = formula.state().map(stored::indexOf).orElse(Layout.NONE);
                    return switch (formula.merge()) {
                        case SUM -> new Sum(value, state, false);
                        case MEAN -> new Sum(value, state, true);
                        case MIN -> new Extreme(value, -1);
                        case MAX -> new Extreme(value, 1);
                        case FIRST -> new Pick(value, state, -1);
                        case LAST -> new Pick(value, state, 1);
                    };
                })
                .toList();
    }

    /** Adds a row to each total for which it has a value. */
    static void addToAll(List<Total> totals, Batch rows, int row, Supplier<@Nullable String> event) {
        for (Total total : totals) {
            if (!rows.vector(total.column()).isNull(row)) {
                total.add(rows, row, event);
            }
        }
    }

    /** The feature's position in a row. */
    int column();

    /** Starts again from nothing. */
    void clear();

    /** Starts again from a stored row whose value is not NULL. */
    void resume(Batch stored, int row);

    /**
     * Adds a row whose value is not NULL.
     *
     * @param event the row's event id as sortable text, or null for a row that came without one
     */
    void add(Batch rows, int row, Supplier<@Nullable String> event);

    /** Leaves the cells NULL if nothing was added. Throws {@link UnfitValue} if the column cannot hold the value. */
    void write(Batch out, int row);
}
