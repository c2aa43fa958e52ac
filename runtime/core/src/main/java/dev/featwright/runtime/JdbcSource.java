package dev.featwright.runtime;

import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.data.ValueType;
import dev.featwright.runtime.internal.connect.Connector;
import dev.featwright.runtime.internal.connect.Lender;
import dev.featwright.runtime.internal.plan.Origin;
import dev.featwright.runtime.internal.plan.Part;
import dev.featwright.runtime.internal.remote.Condition;
import dev.featwright.runtime.internal.remote.Partitions;
import dev.featwright.runtime.internal.remote.RemoteQuery;
import dev.featwright.runtime.internal.remote.WholePart;
import dev.featwright.runtime.internal.sql.Sql;
import dev.featwright.runtime.internal.value.Micros;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * A table or a query in another database, from {@link Source#jdbc}. A pipeline takes the same delta from it as from its
 * own database. It is only read, so it may be on a replica. Immutable: each option returns a new one.
 */
@SuppressWarnings("InvalidBlockTag") // Error Prone does not know the standard tag @hidden.
public final class JdbcSource implements Source {

    /** Outside a pipeline, nobody hears the statements. */
    private static final Connector.Request BY_ITSELF =
            new Connector.Request(false, Optional.empty(), Duration.ofMinutes(5), sql -> {});

    private final RemoteQuery query;

    private JdbcSource(RemoteQuery query) {
        this.query = query;
    }

    static JdbcSource of(Lender lender, String sql, @Nullable Object... values) {
        return new JdbcSource(RemoteQuery.of(lender, Sql.of(Objects.requireNonNull(sql), values)));
    }

    /**
     * Names it in messages, and stands for its database's URL in the bookkeeping. A source whose URL changes then keeps
     * its watermark and its quarantined rows. Each database that feeds a table needs a name of its own.
     */
    public JdbcSource named(String name) {
        return new JdbcSource(
                new RemoteQuery(query.lender(), query.sql(), Optional.of(name), query.fetchSize(), query.partitions()));
    }

    /** How many rows the driver fetches at a time. Default: the pipeline's chunk size, up to 10,000. */
    public JdbcSource fetchSize(int rows) {
        if (rows < 1) {
            throw new IllegalArgumentException("fetchSize must be at least 1, not " + rows);
        }
        return new JdbcSource(
                new RemoteQuery(query.lender(), query.sql(), query.label(), OptionalInt.of(rows), query.partitions()));
    }

    /**
     * Reads on up to 64 connections at once, each for a range of a column. The bounds only set the stride: rows outside
     * them, and NULLs, are read too. Each connection sees its own moment, so the column must not change in a row.
     */
    public JdbcSource partitioned(String column, long lower, long upper, int count) {
        return partitioned(Partitions.of(column, ValueType.LONG, lower, upper, count));
    }

    /** The same for a column of dates. */
    public JdbcSource partitioned(String column, LocalDate lower, LocalDate upper, int count) {
        return partitioned(
                Partitions.of(column, ValueType.DATE, Micros.epochDay(lower), Micros.epochDay(upper), count));
    }

    /** The same for a column of local times. */
    public JdbcSource partitioned(String column, LocalDateTime lower, LocalDateTime upper, int count) {
        return partitioned(Partitions.of(column, ValueType.DATE_TIME, Micros.of(lower), Micros.of(upper), count));
    }

    /** The same for a column of instants. */
    public JdbcSource partitioned(String column, Instant lower, Instant upper, int count) {
        return partitioned(Partitions.of(column, ValueType.INSTANT, Micros.of(lower), Micros.of(upper), count));
    }

    private JdbcSource partitioned(Partitions partitions) {
        return new JdbcSource(
                new RemoteQuery(query.lender(), query.sql(), query.label(), query.fetchSize(), partitions));
    }

    @Override
    public String name() {
        return query.name();
    }

    @Override
    public List<Part> parts() {
        return List.of(new WholePart(
                name(),
                (columns, batchRows) ->
                        query.read(new RemoteQuery.Request(columns, Condition.NONE, false, batchRows), BY_ITSELF)));
    }

    @Override
    public Schema describe() {
        return WholePart.transferring(() -> query.describe(BY_ITSELF));
    }

    /**
     * On the pipeline's own pool it is a query like any other, which needs no further connection.
     *
     * @hidden
     */
    public Origin originFor(Connector features) {
        return features.owner().equals(query.lender().owner())
                        && query.partitions().count() == 1
                ? new Origin.Query(query.sql())
                : new Origin.Remote(query);
    }
}
