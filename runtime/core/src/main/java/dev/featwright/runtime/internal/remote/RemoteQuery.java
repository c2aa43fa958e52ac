package dev.featwright.runtime.internal.remote;

import dev.featwright.runtime.Stage;
import dev.featwright.runtime.data.BatchReader;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.internal.Failure;
import dev.featwright.runtime.internal.connect.Connector;
import dev.featwright.runtime.internal.connect.Lender;
import dev.featwright.runtime.internal.connect.Secrets;
import dev.featwright.runtime.internal.db.QueryReader;
import dev.featwright.runtime.internal.spool.Chain;
import dev.featwright.runtime.internal.spool.ReadAhead;
import dev.featwright.runtime.internal.sql.Sql;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A table or a query in another database. Each call borrows its own connections.
 *
 * @param label the name that the user gave it
 */
public record RemoteQuery(
        Lender lender, Sql sql, Optional<String> label, OptionalInt fetchSize, Partitions partitions) {

    /**
     * Some rows to read.
     *
     * @param keepsOrder whether they must come as one query gives them
     */
    public record Request(Schema columns, Condition condition, boolean keepsOrder, int batchRows) {}

    /**
     * What a plan needs to know of the query.
     *
     * @param cheapToRepeat whether it pays to read the keys first, and then the rows of a few
     */
    public record Traits(boolean ordered, boolean cheapToRepeat) {}

    /**
     * A query that its database has accepted.
     *
     * @param database tells it from the others that could feed the same table
     */
    public record Surveyed(RemoteQuery query, Traits traits, String database) {}

    @FunctionalInterface
    private interface Work<T> {
        T on(Link link) throws SQLException;
    }

    private static final int LONGEST_NAME = 60;

    public static RemoteQuery of(Lender lender, Sql sql) {
        return new RemoteQuery(lender, sql, Optional.empty(), OptionalInt.empty(), Partitions.ONE);
    }

    public String name() {
        return label.orElseGet(() -> {
            String text = Secrets.redact(sql.text()).strip().replaceAll("\\s+", " ");
            return "\"" + (text.length() > LONGEST_NAME ? text.substring(0, LONGEST_NAME) + "..." : text) + "\"";
        });
    }

    /** For a reading of all its rows in one statement. */
    public RemoteQuery inOnePiece() {
        return new RemoteQuery(lender, sql, label, fetchSize, Partitions.ONE);
    }

    int rowsPerFetch(int batchRows) {
        return fetchSize.orElse(Math.min(batchRows, QueryReader.LARGEST_FETCH));
    }

    public Surveyed survey(Schema wanted, Connector.Request caller) {
        return once(Stage.INSPECT, caller, link -> new Surveyed(this, link.survey(wanted), database(link)));
    }

    private String database(Link link) throws SQLException {
        return label.isPresent()
                ? label.get()
                : Secrets.redact(String.valueOf(link.connection().getMetaData().getURL()));
    }

    public Schema describe(Connector.Request caller) {
        return once(Stage.FETCH, caller, Link::describe);
    }

    /** A lone query runs on the calling thread, and so in its transaction if the data source has one for it. */
    public BatchReader read(Request request, Connector.Request caller) {
        if (request.keepsOrder() || partitions.count() == 1) {
            return open(
                    caller,
                    link -> link.read(
                            request, request.condition().on(link).stream().toList()));
        }
        String expected = once(Stage.FETCH, caller, this::whereabouts);
        return new ReadAhead(IntStream.range(0, partitions.count())
                .<BatchReader>mapToObj(share -> new Chain(List.<Supplier<BatchReader>>of(
                        () -> open(caller, link -> readShare(link, request, share, expected)))))
                .toList());
    }

    /** A data source may route by thread, as to a tenant's database, and each share is read on a thread of its own. */
    private BatchReader readShare(Link link, Request request, int share, String expected) throws SQLException {
        if (!whereabouts(link).equals(expected)) {
            throw new Failure(
                    Stage.FETCH,
                    "The data source of " + name()
                            + " leads to another database on the threads that read its partitions. "
                            + "Give it that database's own data source, or remove partitioned(...).");
        }
        return link.read(
                request,
                Stream.of(request.condition().on(link), partitions.share(share, link))
                        .flatMap(Optional::stream)
                        .toList());
    }

    private String whereabouts(Link link) throws SQLException {
        return database(link) + link.namespace();
    }

    /** The reader holds a connection until it is closed. */
    private BatchReader open(Connector.Request caller, Work<BatchReader> reading) {
        Link link = connect(Stage.FETCH, caller);
        try {
            BatchReader rows = reading.on(link);
            return BatchReader.of(rows::next, () -> {
                try (link) {
                    rows.close();
                }
            });
        } catch (SQLException e) {
            link.close();
            throw Failure.of(Stage.FETCH, "read " + name(), e);
        } catch (RuntimeException e) {
            link.close();
            throw e;
        }
    }

    private <T> T once(Stage stage, Connector.Request caller, Work<T> work) {
        try (Link link = connect(stage, caller)) {
            return work.on(link);
        } catch (SQLException e) {
            throw Failure.of(stage, "read " + name(), e);
        }
    }

    private Link connect(Stage stage, Connector.Request caller) {
        try {
            return Link.open(this, new Connector.Request(false, Optional.empty(), caller.patience(), caller.log()));
        } catch (SQLException e) {
            throw Failure.of(stage, "read " + name(), e);
        }
    }
}
