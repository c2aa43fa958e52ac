package dev.featwright.runtime.internal.stored;

import dev.featwright.runtime.PastRun;
import dev.featwright.runtime.QuarantinedRow;
import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.BatchReader;
import dev.featwright.runtime.data.Column;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.data.ValueType;
import dev.featwright.runtime.internal.books.BookKeeper;
import dev.featwright.runtime.internal.books.BookSql;
import dev.featwright.runtime.internal.books.RunLog;
import dev.featwright.runtime.internal.books.Shelf;
import dev.featwright.runtime.internal.call.Context;
import dev.featwright.runtime.internal.call.Job;
import dev.featwright.runtime.internal.db.QueryReader;
import dev.featwright.runtime.internal.db.Session;
import dev.featwright.runtime.internal.inspect.Inspector;
import dev.featwright.runtime.internal.plan.LogicPlanner;
import dev.featwright.runtime.internal.spool.Spool;
import dev.featwright.runtime.internal.sql.Sql;
import java.nio.charset.StandardCharsets;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** Reads a table's run history and quarantine. A table that has never been run has neither. */
public final class BookRows {

    private static final Schema QUARANTINED = new Schema(List.of(
            Column.of("row_key", ValueType.TEXT),
            Column.of("cause", ValueType.TEXT),
            Column.of("source_row", ValueType.TEXT),
            Column.of("run", ValueType.LONG)));

    private static final Schema BAD_EVENTS = new Schema(List.of(
            Column.of("row_key", ValueType.TEXT),
            Column.of("cause", ValueType.TEXT),
            Column.of("place", ValueType.TEXT),
            Column.of("event_bytes", ValueType.BYTES)));

    /** Each may have megabytes. */
    private static final int EVENTS_AT_ONCE = 16;

    private BookRows() {}

    public static List<PastRun> history(Job<?, ?, ?> job) {
        return Context.read(job, context -> {
            Optional<Shelf> shelf = shelf(context);
            return shelf.isPresent() ? new RunLog(context.session(), shelf.get()).read() : List.of();
        });
    }

    public static Stream<QuarantinedRow> quarantine(Job<?, ?, ?> job) {
        return Context.read(job, context -> {
            Optional<Shelf> shelf = shelf(context);
            if (shelf.isEmpty()) {
                return Stream.empty();
            }
            Sql rowsQuery = shelf.get().sql(BookSql.READ_QUARANTINE);
            Stream<QuarantinedRow> rows =
                    spool(context, rowsQuery, QUARANTINED, job.options().chunkSize(), BookRows::row);
            try {
                Sql eventsQuery = shelf.get().sql(BookSql.READ_BAD_EVENTS, Long.MAX_VALUE);
                return Stream.concat(rows, spool(context, eventsQuery, BAD_EVENTS, EVENTS_AT_ONCE, BookRows::event));
            } catch (RuntimeException e) {
                rows.close();
                throw e;
            }
        });
    }

    public static long countBadEvents(Job<?, ?, ?> job) {
        return Context.read(job, context -> {
            Optional<Shelf> shelf = shelf(context);
            return shelf.isPresent() ? context.session().number(shelf.get().sql(BookSql.COUNT_BAD_EVENTS)) : 0L;
        });
    }

    private static Stream<QuarantinedRow> spool(
            Context context,
            Sql query,
            Schema columns,
            int chunkSize,
            BiFunction<Batch, Integer, QuarantinedRow> decode) {
        Session session = context.session();
        String table = context.placement().name().toString();
        BatchReader rows = new QueryReader(
                session,
                query,
                columns,
                List.of(Lookup.cells(session, columns)),
                chunkSize,
                "the quarantine of " + table);
        return RowStream.<QuarantinedRow>of(
                table, Spool.drain(rows, columns), batch -> row -> decode.apply(batch, row));
    }

    private static QuarantinedRow row(Batch batch, int row) {
        return new QuarantinedRow(
                text(batch, 0, row),
                text(batch, 1, row),
                text(batch, 2, row),
                batch.vector(3).getLong(row));
    }

    private static QuarantinedRow event(Batch batch, int row) {
        String json = new String((byte[]) batch.vector(3).getObject(row), StandardCharsets.UTF_8);
        return new QuarantinedRow(text(batch, 0, row), text(batch, 2, row) + ": " + text(batch, 1, row), json, 0);
    }

    private static Optional<Shelf> shelf(Context context) throws SQLException {
        Optional<Shelf> shelf = Inspector.shelf(context);
        if (shelf.isPresent()) {
            LogicPlanner.requireKnownFormat(context.placement(), new BookKeeper(context.session(), shelf.get()).read());
        }
        return shelf;
    }

    private static String text(Batch batch, int column, int row) {
        return (String) batch.vector(column).getObject(row);
    }
}
