package dev.featwright.runtime.internal.remote;

import dev.featwright.runtime.Source;
import dev.featwright.runtime.Stage;
import dev.featwright.runtime.data.BatchReader;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.data.ValueType;
import dev.featwright.runtime.internal.Failure;
import dev.featwright.runtime.internal.connect.Backends;
import dev.featwright.runtime.internal.db.Backend;
import dev.featwright.runtime.internal.db.Reader;
import dev.featwright.runtime.internal.plan.Part;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiFunction;

/** The rows that are left in a result that the application has opened. */
public final class ResultSource implements Source {

    private final ResultSet rows;
    private final AtomicBoolean used = new AtomicBoolean();

    public ResultSource(ResultSet rows) {
        this.rows = rows;
    }

    @Override
    public String name() {
        return "a ResultSet";
    }

    @Override
    public List<Part> parts() {
        return List.of(new WholePart(name(), this::open));
    }

    @Override
    public boolean isRepeatable() {
        return false;
    }

    /** A result that is read again would pass for an empty one. */
    private BatchReader open(Schema columns, int batchRows) {
        try {
            BatchReader open = ResultRows.of(rows, () -> {}, inputs(), columns, batchRows, name());
            AtomicBoolean begun = new AtomicBoolean();
            return BatchReader.of(
                    () -> {
                        if (!begun.getAndSet(true) && used.getAndSet(true)) {
                            throw new Failure(Stage.FETCH, "The ResultSet has been read already. Run its query again.");
                        }
                        return open.next();
                    },
                    open::close);
        } catch (SQLException e) {
            throw Failure.of(Stage.FETCH, "read " + name(), e);
        }
    }

    /** A known database's own reader serves wherever it needs nothing else selected. */
    private BiFunction<Reader.SourceColumn, ValueType, Reader.Input> inputs() throws SQLException {
        Statement statement = rows.getStatement();
        Optional<Backend> backend = statement == null ? Optional.empty() : Backends.find(statement.getConnection());
        return (column, type) -> backend.map(known -> known.reader().input(column, type))
                .filter(input -> input.expression().equals(column.reference()))
                .orElseGet(() -> PlainCells.input(column, type));
    }
}
