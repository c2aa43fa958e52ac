package dev.featwright.runtime.internal.deliver;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.internal.call.Context;
import dev.featwright.runtime.internal.key.KeyIndex;
import dev.featwright.runtime.internal.key.Keys;
import dev.featwright.runtime.internal.plan.Table;
import dev.featwright.runtime.internal.plan.TableState;
import dev.featwright.runtime.internal.stored.Lookup;
import dev.featwright.runtime.internal.stored.RangeLookup;
import dev.featwright.runtime.internal.stored.SplitRows;
import dev.featwright.runtime.internal.stored.StoredBatches;
import dev.featwright.runtime.spi.Template;
import java.sql.SQLException;
import java.util.Optional;
import java.util.stream.IntStream;

/** Finds what a table holds now for keys that were touched. */
final class TouchedRows {

    /** The stored rows, and the keys that have none. */
    record Found(Batch rows, Batch gone) {}

    private final Context context;
    private final RangeLookup lookup;

    TouchedRows(Context context, TableState state) {
        Table table = context.placement().table();
        this.context = context;
        this.lookup = new RangeLookup(
                context.session(),
                table,
                Template.SELECT,
                table.columns(),
                state.isIndexedInOrder(context.placement()));
        lookup.expectScatteredKeys();
    }

    /** For keys without their {@code eventTime}, each one's latest row. */
    Found find(Batch touched) throws SQLException {
        Keys keys = Keys.leading(touched, touched.width());
        boolean exact = keys.width() == context.layout().identity.size();
        Lookup stored = exact ? lookup.read(keys) : StoredBatches.find(context, keys, Optional.empty());
        int[] matches = stored.matches(keys);
        int[] present =
                IntStream.of(matches).filter(match -> match != KeyIndex.ABSENT).toArray();
        Batch rows = stored.rows().pick(present, 0, present.length);
        return new Found(
                exact && SplitRows.isSplit(context.placement()) ? SplitRows.complete(context, rows) : rows,
                touched.where(row -> matches[row] == KeyIndex.ABSENT));
    }
}
