package dev.featwright.runtime.internal.db.sqlite;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.ValueType;
import dev.featwright.runtime.internal.db.CellReader;
import dev.featwright.runtime.internal.value.Conversions;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Arrays;
import org.sqlite.core.Codes;
import org.sqlite.core.CoreResultSet;
import org.sqlite.core.CoreStatement;

/**
 * Reads numbers from the driver's statement itself. {@code getObject} takes the connection's lock several times for
 * each cell and boxes it, which made reading slower than writing.
 */
final class SqliteCells {

    private SqliteCells() {}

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

    /** {@code otherwise} reads text and bytes. */
    static void read(Statement statement, ResultSet rows, CellReader otherwise, Batch batch, int most)
            throws SQLException {
        statement.unwrap(CoreStatement.class).pointer.safeRunConsume((database, pointer) -> {
            CellReader[] cells = new CellReader[batch.width()];
            Arrays.fill(cells, (CellReader) (result, index, vector, row) -> {
                int type = database.column_type(pointer, index - 1);
                if (type == Codes.SQLITE_INTEGER) {
                    Conversions.putLong(vector, row, database.column_long(pointer, index - 1));
                } else if (type == Codes.SQLITE_FLOAT && vector.type() != ValueType.TEXT) {
                    Conversions.putDouble(vector, row, database.column_double(pointer, index - 1));
                } else if (type != Codes.SQLITE_NULL) {
                    otherwise.read(result, index, vector, row);
                }
            });
            CellReader.readRows(rows, cells, batch, most);
        });
    }
}
