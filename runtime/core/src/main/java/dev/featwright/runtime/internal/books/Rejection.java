package dev.featwright.runtime.internal.books;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.internal.key.Keys;
import dev.featwright.runtime.internal.row.BadRow;
import dev.featwright.runtime.internal.row.Layout;

/**
 * A bad source row on its way to the quarantine.
 *
 * @param id the same whenever this row is tried
 */
public record Rejection(long id, String key, String cause, String row) {

    /** A row is known by its event id or its key, so that it is still known once it is mended, or else, as a fact is, by its values. */
    public static Rejection of(Layout layout, Batch source, int row, BadRow bad) {
        Keys identity = Keys.at(source, layout.eventId.size() > 0 ? layout.eventInputs : layout.identityInputs);
        String values = Keys.leading(source, layout.inputs.size()).describe(row);
        long id = !layout.ofFacts && identity.width() > 0 && identity.isComplete(row)
                ? identity.hash(row)
                : Logic.number(values + bad.reason());
        return new Rejection(id, Shelf.storable(bad.key()), Shelf.storableCause(bad.reason()), Shelf.storable(values));
    }

    /** The ids of working rows. */
    static Keys identify(Layout layout, Batch rows) {
        return layout.eventId.size() > 0
                ? Keys.at(rows, layout.eventColumns)
                : Keys.leading(rows, layout.identity.size());
    }
}
