package dev.featwright.runtime.internal.plan;

import dev.featwright.runtime.Ddl;
import dev.featwright.runtime.Dialect;
import dev.featwright.runtime.FeatureSetDefinition;
import dev.featwright.runtime.Fetch;
import dev.featwright.runtime.OnBadRow;
import dev.featwright.runtime.OnChange;
import dev.featwright.runtime.RunListener;
import dev.featwright.runtime.Target;
import dev.featwright.runtime.Threads;
import dev.featwright.runtime.Write;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.internal.sql.Sql;
import java.time.Duration;
import java.time.temporal.Temporal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * A pipeline's options.
 *
 * @param filterNames one to a line, or absent if some filter has no name
 */
public record Options(
        Optional<Origin> source,
        Optional<Predicate<Object>> filter,
        Optional<String> filterNames,
        String table,
        Fetch fetch,
        Write write,
        boolean allowEmptySource,
        Ddl ddl,
        int chunkSize,
        OptionalLong limit,
        OptionalLong commitEvery,
        boolean prune,
        Optional<Temporal> completeThrough,
        OnChange onChange,
        OnBadRow onBadRow,
        Threads threads,
        Duration lockTimeout,
        Optional<Dialect> dialect,
        List<RunListener> listeners,
        List<Target> targets) {

    private static final int USUAL_CHUNK_ROWS = 5000;
    private static final int CHUNK_CELLS = 250_000;

    public static Options defaults(FeatureSetDefinition<?, ?, ?> definition) {
        int cells =
                Math.max(cells(definition.inputs()), cells(definition.perRow().columns()));
        return new Options(
                definition.source().map(text -> new Origin.Query(Sql.of(text))),
                Optional.empty(),
                Optional.of(""),
                definition.table(),
                Fetch.DELTA,
                Write.UPSERT,
                false,
                Ddl.AUTO,
                chunkRows(cells),
                OptionalLong.empty(),
                OptionalLong.empty(),
                false,
                Optional.empty(),
                OnChange.BACKFILL,
                OnBadRow.FAIL,
                Threads.AUTO,
                Duration.ofMinutes(5),
                Optional.empty(),
                List.of(),
                List.of());
    }

    /** The stored rows of a fact set are far wider than its facts, so fewer of them move at a time. */
    public int storedChunkSize(FeatureSetDefinition<?, ?, ?> definition) {
        return definition.aggregation().isPresent() ? fewer(chunkSize, cells(definition.columns())) : chunkSize;
    }

    /** How many rows of so many {@link #cells} move at a time by default. */
    public static int chunkRows(int cells) {
        return fewer(USUAL_CHUNK_ROWS, cells);
    }

    private static int fewer(int rows, int cells) {
        return Math.max(1, Math.min(rows, CHUNK_CELLS / cells));
    }

    /** A row's likely size, counted in numbers. An embedding often has a thousand. */
    public static int cells(Schema schema) {
        return schema.columns().stream()
                .mapToInt(column -> switch (column.type()) {
                    case BYTES, FLOAT_ARRAY, DOUBLE_ARRAY -> 1000;
                    case TEXT, DECIMAL -> 8;
                    default -> 1;
                })
                .sum();
    }

    public Options with(Consumer<Draft> change) {
        Draft draft = new Draft(this);
        change.accept(draft);
        return new Options(
                draft.source,
                draft.filter,
                draft.filterNames,
                draft.table,
                draft.fetch,
                draft.write,
                draft.allowEmptySource,
                draft.ddl,
                draft.chunkSize,
                draft.limit,
                draft.commitEvery,
                draft.prune,
                draft.completeThrough,
                draft.onChange,
                draft.onBadRow,
                draft.threads,
                draft.lockTimeout,
                draft.dialect,
                List.copyOf(draft.listeners),
                List.copyOf(draft.targets));
    }

    /** A copy to change. */
    public static final class Draft {
        public Optional<Origin> source;
        public Optional<Predicate<Object>> filter;
        public Optional<String> filterNames;
        public String table;
        public Fetch fetch;
        public Write write;
        public boolean allowEmptySource;
        public Ddl ddl;
        public int chunkSize;
        public OptionalLong limit;
        public OptionalLong commitEvery;
        public boolean prune;
        public Optional<Temporal> completeThrough;
        public OnChange onChange;
        public OnBadRow onBadRow;
        public Threads threads;
        public Duration lockTimeout;
        public Optional<Dialect> dialect;
        public final List<RunListener> listeners;
        public final List<Target> targets;

        private Draft(Options options) {
            source = options.source;
            filter = options.filter;
            filterNames = options.filterNames;
            table = options.table;
            fetch = options.fetch;
            write = options.write;
            allowEmptySource = options.allowEmptySource;
            ddl = options.ddl;
            chunkSize = options.chunkSize;
            limit = options.limit;
            commitEvery = options.commitEvery;
            prune = options.prune;
            completeThrough = options.completeThrough;
            onChange = options.onChange;
            onBadRow = options.onBadRow;
            threads = options.threads;
            lockTimeout = options.lockTimeout;
            dialect = options.dialect;
            listeners = new ArrayList<>(options.listeners);
            targets = new ArrayList<>(options.targets);
        }
    }
}
