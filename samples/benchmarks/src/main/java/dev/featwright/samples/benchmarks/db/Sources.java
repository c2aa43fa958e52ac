package dev.featwright.samples.benchmarks.db;

import dev.featwright.samples.benchmarks.shape.Seed;
import dev.featwright.samples.benchmarks.shape.Shape;
import dev.featwright.samples.benchmarks.shape.Source;
import dev.featwright.samples.benchmarks.shape.Trait;
import java.sql.SQLException;
import java.util.EnumSet;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a table for each state of the source, and renames the one in use. Unlike an update and its undoing, that leaves
 * no dead rows, so every repeat reads the same bytes.
 */
public final class Sources {

    private final Bench bench;
    private final Shape shape;
    private final Source source;
    private final int firstRows;
    private final boolean edits;
    private final Set<SourceState> filled = EnumSet.noneOf(SourceState.class);
    private @Nullable SourceState inUse;

    public Sources(Bench bench, Shape shape, int firstRows) {
        this.bench = bench;
        this.shape = shape;
        this.source = shape.source();
        this.firstRows = firstRows;
        this.edits = shape.job().layout().updatedAt() != null;
    }

    public void use(SourceState state) throws SQLException {
        if (state == inUse) {
            return;
        }
        if (filled.add(state)) {
            bench.execute(
                    shape.has(Trait.RANDOM_ORDER)
                            ? bench.sql().createUnclusteredTable(state.table(), source.layout())
                            : bench.sql().createTable(state.table(), source.layout()));
            fill(state.table(), state, 1, state.rows(firstRows, edits));
        }
        if (inUse != null) {
            bench.execute("ALTER TABLE " + source.table() + " RENAME TO " + inUse.table());
        }
        bench.execute("ALTER TABLE " + state.table() + " RENAME TO " + source.table());
        inUse = state;
    }

    /** Adds 1% to the first rows for good, which spares a second table where nothing is repeated. */
    public void grow() throws SQLException {
        use(SourceState.FIRST);
        fill(source.table(), SourceState.FIRST, firstRows + 1, SourceState.GROWN.rows(firstRows, false));
    }

    public void warm() throws SQLException {
        bench.warm(source.table(), source.layout());
    }

    /** How many rows a feature table should have. */
    public long keys() throws SQLException {
        String counted = shape.has(Trait.MERGING)
                ? "DISTINCT " + Column.names(shape.job().layout().key())
                : "*";
        return bench.number("SELECT COUNT(" + counted + ") FROM " + source.table());
    }

    private void fill(String table, SourceState state, int first, int last) throws SQLException {
        Stream<Record> rows = IntStream.rangeClosed(first, last)
                .mapToObj(row -> source.row().apply(new Seed(row, state.revision(row, edits), firstRows)));
        new SourceLoader(bench, source.layout()).load(table, rows.iterator());
    }
}
