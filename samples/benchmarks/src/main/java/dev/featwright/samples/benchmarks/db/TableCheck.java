package dev.featwright.samples.benchmarks.db;

import java.sql.SQLException;
import java.util.List;

/** Checks, in the database, that two feature tables hold the same rows. */
public record TableCheck(Bench bench, List<Column> columns) {

    /** Throws an {@link IllegalStateException} unless each has this many rows, with equal keys and values. */
    public void requireSame(String left, String right, long rows) throws SQLException {
        for (String table : List.of(left, right)) {
            long stored = bench.number("SELECT COUNT(*) FROM " + table);
            if (stored != rows) {
                throw new IllegalStateException(
                        table + " on " + bench.engine() + " has " + stored + " rows, not " + rows + ".");
            }
        }
        long different = bench.number("SELECT COUNT(*) FROM %1$s a LEFT JOIN %2$s b ON a.%3$s = b.%3$s WHERE %4$s"
                .formatted(left, right, columns.get(0).name(), bench.sql().differ("a", "b", columns)));
        if (different > 0) {
            throw new IllegalStateException(
                    left + " and " + right + " on " + bench.engine() + " differ in " + different + " rows.");
        }
    }
}
