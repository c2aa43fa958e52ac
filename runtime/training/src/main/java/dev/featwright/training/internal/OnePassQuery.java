package dev.featwright.training.internal;

import dev.featwright.runtime.Stage;
import dev.featwright.runtime.data.BatchReader;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.data.ValueType;
import dev.featwright.runtime.internal.Failure;
import dev.featwright.runtime.internal.db.CellReader;
import dev.featwright.runtime.internal.db.QueryReader;
import dev.featwright.runtime.internal.db.Reader;
import dev.featwright.runtime.internal.db.Session;
import dev.featwright.runtime.internal.db.SqlKind;
import dev.featwright.runtime.internal.plan.Options;
import dev.featwright.runtime.internal.remote.Description;
import dev.featwright.runtime.internal.remote.RemoteSql;
import dev.featwright.runtime.internal.spool.Spool;
import dev.featwright.runtime.internal.sql.SourceSql;
import dev.featwright.runtime.internal.sql.Sql;
import dev.featwright.runtime.internal.sql.StandardSql;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Gives the types and the rows of a query whose columns no record declares, and runs it only once. Where the database
 * does not declare them either, the rows are held until all their values have been seen.
 */
final class OnePassQuery {

    private final Session session;
    private final Reader reader;
    private final Reader.DescribedSource source;
    private final String subject;

    /** The session must be inside a reading scope. The subject is what is being read, for messages. */
    OnePassQuery(Session session, Sql query, String subject) {
        this.session = session;
        this.reader = session.backend().reader();
        this.subject = subject;
        try {
            this.source = reader.describe(
                    session, SourceSql.of(query, session.backend().syntax()));
        } catch (SQLException e) {
            throw Failure.of(Stage.INSPECT, "read " + subject, e);
        }
    }

    List<String> names() {
        return source.columns().stream().map(Reader.SourceColumn::label).toList();
    }

    /** {@code settle} may give the columns other types than those that the database or their values suggest. */
    HeldRows run(UnaryOperator<Schema> settle) {
        try {
            if (source.columns().stream().allMatch(column -> kindOf(column) == SqlKind.ANY)) {
                try (Statement statement = session.open(select("*"), tuned -> {})) {
                    return UntypedRows.hold(statement.getResultSet(), reader, settle);
                }
            }
            Schema columns = settle.apply(declared());
            AtomicLong size = new AtomicLong();
            BatchReader counted = rows(columns).map(batch -> {
                Interrupts.check();
                size.addAndGet(batch.size());
                return batch;
            });
            BatchReader held = Spool.drain(counted, columns);
            return new HeldRows(size.get(), () -> columns, held);
        } catch (SQLException e) {
            throw Failure.of(Stage.FETCH, "read " + subject, e);
        }
    }

    private Schema declared() throws SQLException {
        try (Statement statement = session.open(source.sql().inside(StandardSql.DESCRIBE_SOURCE), tuned -> {})) {
            return Description.of(statement.getResultSet(), column -> Optional.of(kindOf(column)));
        }
    }

    private BatchReader rows(Schema columns) {
        List<Reader.Input> inputs = IntStream.range(0, columns.size())
                .mapToObj(
                        at -> input(source.columns().get(at), columns.column(at).type()))
                .toList();
        Sql query = select(inputs.stream().map(Reader.Input::expression).collect(Collectors.joining(", ")));
        List<CellReader> cells = inputs.stream().map(Reader.Input::cell).toList();
        return new QueryReader(session, query, columns, cells, Options.chunkRows(Options.cells(columns)), subject)
                .over(session.backend().protocol());
    }

    private Reader.Input input(Reader.SourceColumn column, ValueType type) {
        Reader.Input input = reader.input(column, type);
        if (!input.kind().canFill(type)) {
            throw new Failure(
                    Stage.INSPECT,
                    "The column \"" + column.label() + "\" of " + subject + " is " + column.typeName()
                            + ", which does not fit the type " + type.javaName() + ". Convert it in the query.");
        }
        return input;
    }

    private SqlKind kindOf(Reader.SourceColumn column) {
        return reader.input(column, ValueType.LONG).kind();
    }

    private Sql select(String inputs) {
        return RemoteSql.select(inputs, reader.keepingOrder(source.sql()), List.of());
    }
}
