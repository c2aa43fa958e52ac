package dev.featwright.runtime.internal.stored;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.data.Vector;
import dev.featwright.runtime.internal.db.Session;
import dev.featwright.runtime.internal.key.KeyIndex;
import dev.featwright.runtime.internal.key.Keys;
import dev.featwright.runtime.internal.plan.Table;
import dev.featwright.runtime.spi.Template;
import java.sql.SQLException;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Looks up chunk after chunk of keys. Where they ascend or lie close together, it reads the range that they span, which
 * takes a fraction of the time of a list. If a range turns out to hold mostly other keys, it keeps to lists for a while.
 */
public final class RangeLookup {

    private static final int FEWEST_KEYS = 32;

    /** How many stored rows a range may hold for each key that is wanted. */
    private static final int SLACK = 3;

    private static final int CHUNKS_TO_REST = 32;
    private static final int CHUNKS_TO_DOUBT = 4;
    private static final Pattern BOUND = Pattern.compile("\\{(first|last)\\.([^}]+)}");

    private final Session session;
    private final Table table;
    private final Template select;
    private final Schema schema;
    private final boolean indexedInOrder;
    private int rowsPerKey = 1;
    private long resting;

    /** Without an index that starts as the key does, each range would be a scan of the table. */
    public RangeLookup(Session session, Table table, Template select, Schema schema, boolean indexedInOrder) {
        this.session = session;
        this.table = table;
        this.select = select;
        this.schema = schema;
        this.indexedInOrder = indexedInOrder;
    }

    /** A range that is tried in vain adds a fifth to a small call, so ascending keys must first prove to be many. */
    public void expectScatteredKeys() {
        resting = CHUNKS_TO_DOUBT;
    }

    public Lookup read(Keys keys) throws SQLException {
        return read(keys, Template.WHERE_KEY_BETWEEN, keys);
    }

    /** Looks first among the rows whose other, indexed columns lie in the range that {@code bounds} span. */
    public Lookup read(Keys keys, Template between, Keys bounds) throws SQLException {
        Optional<Ends> ends =
                !indexedInOrder || keys.size() < FEWEST_KEYS ? Optional.empty() : Ends.of(bounds, resting-- <= 0);
        if (ends.isEmpty()) {
            return Lookup.read(session, table, keys, select, schema);
        }
        long limit = (long) rowsPerKey * keys.size() + keys.size() / 16 + 1;
        Lookup range = Lookup.of(range(between, bounds, ends.get(), limit), table);
        boolean cutOff = range.rows().size() == limit;
        // Only integers are sure to sort in every table as they do in Java.
        if (!cutOff
                && between == Template.WHERE_KEY_BETWEEN
                && table.key().columns().stream()
                        .allMatch(column -> column.type().isWhole())) {
            return range;
        }

        Keys absent = keys.where(row -> range.index().find(keys, row) == KeyIndex.ABSENT);
        if (cutOff && absent.size() > keys.size() / 8) {
            resting = rowsPerKey == SLACK ? CHUNKS_TO_REST : 0;
            rowsPerKey = Math.min(SLACK, rowsPerKey + 1);
        }
        Batch more = Lookup.read(session, table, absent, select, schema).rows();
        if (more.size() == 0) {
            return range;
        }
        range.rows().addRows(more, 0, more.size());
        return Lookup.of(range.rows(), table);
    }

    private Batch range(Template between, Keys keys, Ends ends, long limit) throws SQLException {
        Matcher bounds = BOUND.matcher(session.latest(table.sql().get(select, between)));
        String sql = bounds.replaceAll("?");
        Batch found = new Batch(schema, keys.size());
        session.reuseInBulk(sql, query -> {
            int parameter = 1;
            for (bounds.reset(); bounds.find(); parameter++) {
                Vector column = keys.vector(bounds.group(2));
                int row = bounds.group(1).equals("first") ? ends.first() : ends.last();
                session.backend().binder().bind(query, parameter, column, row);
            }
            query.setLong(parameter, limit);
            Lookup.collect(session, query, Lookup.cells(session, schema), found);
        });
        return found;
    }

    /** The rows of the least and the greatest key. */
    private record Ends(int first, int last) {

        /**
         * Present for integers that lie close together. If the caller is hopeful, also for keys that ascend, and for any
         * integers, since the ids of new events lie past the stored ones in whatever order they come.
         */
        static Optional<Ends> of(Keys keys, boolean hopeful) {
            int first = 0;
            int last = 0;
            boolean ascending = true;
            for (int row = 0; row < keys.size(); row++) {
                if (!keys.isComplete(row)) {
                    return Optional.empty();
                } else if (keys.compare(row, keys, last) >= 0) {
                    last = row;
                } else {
                    ascending = false;
                    first = keys.compare(row, keys, first) < 0 ? row : first;
                }
            }
            Vector values = keys.vector(0);
            boolean integers = keys.width() == 1 && values.type().isWhole();
            boolean close = integers
                    && Long.compareUnsigned(values.getLong(last) - values.getLong(first), (long) SLACK * keys.size())
                            < 0;
            return (hopeful && (ascending || integers)) || close
                    ? Optional.of(new Ends(first, last))
                    : Optional.empty();
        }
    }
}
