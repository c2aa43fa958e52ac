package dev.featwright.runtime.internal.deliver;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.internal.db.Loader;
import java.sql.SQLException;
import java.util.List;

/** Notes each row on its way. It offers no guarded upsert, which could not say which rows it has changed. */
public record JournalLoader(Loader loader, Journal journal) implements Loader {

    @Override
    public void insert(Batch rows) throws SQLException {
        journal.add(rows);
        loader.insert(rows);
    }

    @Override
    public boolean tryInsert(Batch rows) throws SQLException {
        boolean inserted = loader.tryInsert(rows);
        if (inserted) {
            journal.add(rows);
        }
        return inserted;
    }

    @Override
    public void update(Batch rows, List<Integer> columns) throws SQLException {
        journal.add(rows);
        loader.update(rows, columns);
    }

    @Override
    public void flush() throws SQLException {
        loader.flush();
    }

    @Override
    public void close() throws SQLException {
        loader.close();
    }
}
