package dev.featwright.runtime.internal.db.sqlite;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.ValueType;
import dev.featwright.runtime.data.Vector;
import dev.featwright.runtime.internal.db.CellReader;
import dev.featwright.runtime.internal.db.CurrentRow;
import dev.featwright.runtime.internal.value.Conversions;
import java.nio.charset.StandardCharsets;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.sqlite.core.Codes;
import org.sqlite.core.CoreResultSet;
import org.sqlite.core.CoreStatement;
import org.sqlite.core.DB;

/**
 * Reads cells from the driver's statement itself. {@code getObject} takes the connection's lock several times for
 * each cell and boxes it, which made reading slower than writing.
 */
final class SqliteCells implements CellReader {

    private final DB database;
    private final long pointer;
    private final CellReader otherwise;
    private boolean isUtf8;

    private SqliteCells(DB database, long pointer, CellReader otherwise) {
        this.database = database;
        this.pointer = pointer;
        this.otherwise = otherwise;
    }

    static boolean canRead(Statement statement) throws SQLException {
        return statement.isWrapperFor(CoreStatement.class);
    }

    /** The driver fetches every column's name for each result that has none, which is a fifth of looking up one key. */
    static ResultSet queryUnnamed(PreparedStatement query, int columns) throws SQLException {
        query.execute();
        if (query.getMetaData() instanceof CoreResultSet result) {
            result.colsMeta = new String[columns];
        }
        return query.getResultSet();
    }

    /** {@code otherwise} reads bytes, and text that is not plain UTF-8. */
    static void read(Statement statement, ResultSet rows, CellReader otherwise, Batch batch, int most)
            throws SQLException {
        statement.unwrap(CoreStatement.class).pointer.safeRunConsume((database, pointer) -> {
            CellReader[] cells = new CellReader[batch.width()];
            Arrays.fill(cells, new SqliteCells(database, pointer, otherwise));
            CellReader.readRows(rows, cells, batch, most);
        });
    }

    static <T> T withValues(Statement statement, ResultSet rows, CellReader otherwise, CurrentRow.Work<T> work)
            throws SQLException {
        return statement.unwrap(CoreStatement.class).pointer.safeRun((database, pointer) -> {
            SqliteCells cells = new SqliteCells(database, pointer, otherwise);
            return work.apply(index -> cells.value(rows, index));
        });
    }

    private @Nullable Object value(ResultSet rows, int index) throws SQLException {
        int type = database.column_type(pointer, index - 1);
        if (type == Codes.SQLITE_INTEGER) {
            return database.column_long(pointer, index - 1);
        } else if (type == Codes.SQLITE_FLOAT) {
            return database.column_double(pointer, index - 1);
        }
        String text = type == Codes.SQLITE_TEXT ? text(index - 1) : null;
        return text != null ? text : rows.getObject(index);
    }

    @Override
    public void read(ResultSet rows, int index, Vector vector, int row) throws SQLException {
        int type = database.column_type(pointer, index - 1);
        if (type == Codes.SQLITE_INTEGER) {
            Conversions.putLong(vector, row, database.column_long(pointer, index - 1));
        } else if (type == Codes.SQLITE_FLOAT && vector.type() != ValueType.TEXT) {
            Conversions.putDouble(vector, row, database.column_double(pointer, index - 1));
        } else if (type != Codes.SQLITE_NULL) {
            String text = type == Codes.SQLITE_TEXT ? text(index - 1) : null;
            if (text != null) {
                Conversions.put(vector, row, text);
            } else {
                otherwise.read(rows, index, vector, row);
            }
        }
    }

    /** As bytes, text comes in half the time, but in the database's own encoding. The first one shows which that is. */
    private @Nullable String text(int column) throws SQLException {
        byte[] bytes = database.column_blob(pointer, column);
        String text = bytes == null ? "" : new String(bytes, StandardCharsets.UTF_8);
        if (text.isEmpty() || text.indexOf(SqliteReader.REPLACEMENT) >= 0) {
            return null;
        }
        isUtf8 = isUtf8 || text.equals(database.column_text(pointer, column));
        return isUtf8 ? text : null;
    }
}
