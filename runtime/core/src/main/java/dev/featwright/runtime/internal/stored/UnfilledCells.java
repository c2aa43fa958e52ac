package dev.featwright.runtime.internal.stored;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.ValueType;
import dev.featwright.runtime.data.Vector;
import dev.featwright.runtime.internal.books.BookKeeper;
import dev.featwright.runtime.internal.books.Books;
import dev.featwright.runtime.internal.books.Logic;
import dev.featwright.runtime.internal.books.Shelf;
import dev.featwright.runtime.internal.call.Context;
import dev.featwright.runtime.internal.inspect.Inspector;
import dev.featwright.runtime.internal.row.Layout;
import dev.featwright.runtime.internal.row.Stamps;
import dev.featwright.runtime.spi.RowReader;
import java.sql.SQLException;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Tells a float that was NaN from one that was never computed, by the logic that its row is stamped with. Only a NULL in
 * a row of other logic makes it read the bookkeeping, and only once for that logic.
 */
public final class UnfilledCells implements RowReader.Gaps {

    /** A stamp is a digest of its logic, so what is learnt holds for any table. */
    private static final Map<Long, Set<String>> FEATURES = new ConcurrentHashMap<>();

    private final Layout layout;
    private final Set<Long> unknown = new HashSet<>();

    UnfilledCells(Layout layout) {
        this.layout = layout;
    }

    /** For a caller that has read the bookkeeping already. */
    public static UnfilledCells knowing(Layout layout, Books books) {
        books.known().values().forEach(UnfilledCells::remember);
        return new UnfilledCells(layout);
    }

    /** Notes the stamps that will be asked about. */
    Batch note(Batch stored) {
        for (int column = layout.head.size(); column < layout.stamp; column++) {
            Vector values = stored.vector(column);
            for (int row = 0; values.type().storage() == ValueType.Storage.DOUBLES && row < stored.size(); row++) {
                long stamp = Stamps.of(stored.vector(layout.stamp), row);
                if (values.isNull(row) && stamp > 0 && !FEATURES.containsKey(stamp)) {
                    unknown.add(stamp);
                }
            }
        }
        return stored;
    }

    UnfilledCells learn(Context context) throws SQLException {
        if (!unknown.isEmpty()) {
            remember(context.logic());
            unknown.remove(context.logic().stamp());
        }
        Optional<Shelf> shelf = unknown.isEmpty() ? Optional.empty() : Inspector.shelf(context);
        if (shelf.isPresent()) {
            new BookKeeper(context.session(), shelf.get())
                    .read()
                    .known()
                    .values()
                    .forEach(UnfilledCells::remember);
        }
        return this;
    }

    @Override
    public boolean isUnfilled(Batch stored, int row, int column) {
        long stamp = Stamps.of(stored.vector(layout.stamp), row);
        return stamp >= 0
                && !FEATURES.getOrDefault(stamp, Set.of())
                        .contains(stored.schema().column(column).name());
    }

    private static void remember(Logic logic) {
        FEATURES.put(logic.stamp(), logic.fingerprints().keySet());
    }
}
