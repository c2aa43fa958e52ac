package dev.featwright.runtime.internal.remote;

import dev.featwright.runtime.Stage;
import dev.featwright.runtime.data.BatchReader;
import dev.featwright.runtime.data.Column;
import dev.featwright.runtime.data.ColumnNames;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.data.ValueType;
import dev.featwright.runtime.internal.Failure;
import dev.featwright.runtime.internal.connect.Backends;
import dev.featwright.runtime.internal.connect.Connector;
import dev.featwright.runtime.internal.connect.Lease;
import dev.featwright.runtime.internal.db.Reader;
import dev.featwright.runtime.internal.sql.Sql;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;

/** One connection to a source's database, on which nothing is written. */
interface Link extends AutoCloseable {

    /** A column that the database compares as Java does. */
    record Operand(Reader.SourceColumn column, String sql, boolean holdsIntegers) {}

    static Link open(RemoteQuery query, Connector.Request request) throws SQLException {
        Lease lease = Lease.take(query.lender(), "the database of " + query.name());
        try {
            return Backends.find(lease.connection()).isPresent()
                    ? new KnownLink(lease.session(request), query)
                    : new PlainLink(lease, query, request.log());
        } catch (SQLException | RuntimeException e) {
            lease.release();
            throw e;
        }
    }

    Connection connection();

    /** Where names are looked up, as far as the driver is known to tell. */
    default String namespace() throws SQLException {
        return "";
    }

    /** Checks what it can without running the source. */
    RemoteQuery.Traits survey(Schema wanted) throws SQLException;

    /** As a statement around the source names them. */
    List<Reader.SourceColumn> columns() throws SQLException;

    /** Whether the source is sure to work inside another statement. */
    boolean takesAnyCondition();

    Optional<Operand> operand(Column wanted) throws SQLException;

    /** An integer or a time, to compare a column with. */
    Sql value(Reader.SourceColumn column, ValueType type, long value);

    BatchReader read(RemoteQuery.Request request, List<Sql> conditions) throws SQLException;

    /** Runs the source, to find a type for each of its columns. */
    Schema describe() throws SQLException;

    default Reader.SourceColumn column(String name) throws SQLException {
        List<String> labels = columns().stream().map(Reader.SourceColumn::label).toList();
        List<Integer> found = ColumnNames.find(name, labels);
        if (found.size() != 1) {
            throw new Failure(
                    Stage.INSPECT,
                    "The source does not fit: " + ColumnNames.problem(name, found) + ". Its columns: "
                            + String.join(", ", labels) + ".");
        }
        return columns().get(found.get(0));
    }

    @Override
    void close();
}
