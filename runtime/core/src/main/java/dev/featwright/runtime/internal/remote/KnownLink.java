package dev.featwright.runtime.internal.remote;

import dev.featwright.runtime.data.BatchReader;
import dev.featwright.runtime.data.Column;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.data.ValueType;
import dev.featwright.runtime.internal.db.CellReader;
import dev.featwright.runtime.internal.db.KeyMatch;
import dev.featwright.runtime.internal.db.QueryReader;
import dev.featwright.runtime.internal.db.Reader;
import dev.featwright.runtime.internal.db.Scope;
import dev.featwright.runtime.internal.db.Session;
import dev.featwright.runtime.internal.db.SourceFit;
import dev.featwright.runtime.internal.db.SqlKind;
import dev.featwright.runtime.internal.db.Statements;
import dev.featwright.runtime.internal.sql.SourceSql;
import dev.featwright.runtime.internal.sql.Sql;
import dev.featwright.runtime.internal.value.TimeText;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Reads one of the databases that can hold a feature table, just as a source beside the table is read. */
@SuppressWarnings("try")
final class KnownLink implements Link {

    private final Session session;
    private final Reader reader;
    private final RemoteQuery query;
    private final Reader.DescribedSource source;

    KnownLink(Session session, RemoteQuery query) throws SQLException {
        this.session = session;
        this.reader = session.backend().reader();
        this.query = query;
        try (Scope ignored = session.backend().scopes().describing(session)) {
            this.source = reader.describe(
                    session, SourceSql.of(query.sql(), session.backend().syntax()));
        }
    }

    @Override
    public Connection connection() {
        return session.connection();
    }

    @Override
    public String namespace() throws SQLException {
        return connection().getMetaData().getURL() + " " + connection().getCatalog() + "."
                + connection().getSchema();
    }

    @Override
    public RemoteQuery.Traits survey(Schema wanted) throws SQLException {
        boolean typed = match(wanted).stream().allMatch(match -> match.input().kind() != SqlKind.ANY);
        return new RemoteQuery.Traits(
                source.sql().ordered(),
                typed && source.sql().isCheapToRepeat(session.backend().syntax()));
    }

    @Override
    public List<Reader.SourceColumn> columns() {
        return source.columns();
    }

    @Override
    public boolean takesAnyCondition() {
        return true;
    }

    @Override
    public Optional<Operand> operand(Column wanted) throws SQLException {
        Reader.SourceColumn column = column(wanted.source());
        Reader.Input input = reader.input(column, wanted.type());
        boolean integers;
        try (Scope ignored = session.backend().scopes().waiting(session)) {
            integers = wanted.type().isWhole() && reader.holdsIntegers(session, source.sql(), column);
        }
        boolean compares = integers || (input.match() == KeyMatch.EXACT && input.kind() != SqlKind.ANY);
        String sql = wanted.type() == ValueType.TEXT ? input.expression() : column.reference();
        return compares ? Optional.of(new Operand(column, sql, integers)) : Optional.empty();
    }

    /** No parameter, which would make the driver take a question mark in the user's SQL for another. */
    @Override
    public Sql value(Reader.SourceColumn column, ValueType type, long value) {
        return Sql.of(type.isDated() ? "'" + TimeText.format(type, value) + "'" : String.valueOf(value));
    }

    @Override
    public BatchReader read(RemoteQuery.Request request, List<Sql> conditions) {
        List<Reader.Input> inputs =
                match(request.columns()).stream().map(SourceFit.Match::input).toList();
        Sql select = RemoteSql.select(
                inputs.stream().map(Reader.Input::expression).collect(Collectors.joining(", ")),
                request.keepsOrder() ? reader.keepingOrder(source.sql()) : source.sql(),
                conditions);
        List<CellReader> cells = inputs.stream().map(Reader.Input::cell).toList();
        return new QueryReader(session, select, request.columns(), cells, request.batchRows(), query.name())
                .fetching(query.rowsPerFetch(request.batchRows()))
                .over(session.backend().protocol());
    }

    @Override
    public Schema describe() throws SQLException {
        Statements.Tuning streamed = statement -> reader.stream(statement, query.rowsPerFetch(Integer.MAX_VALUE));
        try (Scope ignored = session.backend().scopes().reading(session);
                Statement statement = session.open(RemoteSql.select("*", source.sql(), List.of()), streamed)) {
            return Description.of(
                    statement.getResultSet(),
                    column -> Optional.of(reader.input(column, ValueType.LONG).kind()));
        }
    }

    private List<SourceFit.Match> match(Schema wanted) {
        return SourceFit.match(
                wanted, columns(), reader::input, "The columns of " + query.name() + " do not fit the record");
    }

    @Override
    public void close() {
        session.close();
    }
}
