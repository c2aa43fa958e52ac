package dev.featwright.runtime.internal.write;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.internal.db.Tally;
import dev.featwright.runtime.internal.key.KeyIndex;
import dev.featwright.runtime.internal.key.Keys;
import dev.featwright.runtime.internal.merge.Fold;
import dev.featwright.runtime.internal.merge.Folder;
import dev.featwright.runtime.internal.plan.Placement;
import dev.featwright.runtime.internal.plan.Table;
import dev.featwright.runtime.internal.stored.Lookup;
import java.sql.SQLException;

/** Folds rows that come sorted by key, so that each key reaches the table once and is counted once, wherever chunks fall. */
final class Grouper {

    private final Table table;
    private final TableWriter writer;
    private final Fold fold;
    private final Folder folder;

    Grouper(Placement placement, TableWriter writer, Fold fold) {
        this.table = placement.table();
        this.writer = writer;
        this.fold = fold;
        this.folder = new Folder(fold);
    }

    Tally write(Batch rows, boolean endsKey) throws SQLException {
        int width = table.key().size();
        Keys keys = Keys.leading(rows, width);
        Batch firstRows = rows.where(keys::isFirstOfKey);
        Keys distinct = Keys.leading(firstRows, width);
        Lookup stored = writer.stored(distinct);
        Batch folded = new Batch(table.columns(), firstRows.size());
        Batch replaced = new Batch(stored.rows().schema(), 0);
        fold.beginChunk(rows, () -> newKeys(distinct, stored));
        folder.add(rows, keys, stored.rows(), row -> stored.index().find(keys, row), folded, replaced);
        if (endsKey) {
            folder.endKey(folded, replaced);
        }
        fold.endChunk();
        return writer.send(folded, Lookup.of(replaced, table));
    }

    /** The keys that this chunk starts and the table lacks. */
    private Keys newKeys(Keys keys, Lookup stored) {
        return keys.where(row -> stored.index().find(keys, row) == KeyIndex.ABSENT && !folder.continues(keys, row));
    }
}
