package dev.featwright.runtime.spi;

import dev.featwright.runtime.FeatureSetDefinition;
import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.data.ValueType;
import dev.featwright.runtime.internal.call.Failures;
import dev.featwright.runtime.internal.row.Decoder;
import dev.featwright.runtime.internal.row.Layout;
import dev.featwright.runtime.internal.stored.TableRows;
import dev.featwright.runtime.internal.value.Micros;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.IntStream;

/**
 * What of a feature set may be served to a model: each key's latest row, without the features that look forward.
 *
 * @param <F> the stored row
 * @param <K> the key
 */
public final class OnlineView<F, K> {

    private final FeatureSetDefinition<?, F, K> definition;
    private final List<Integer> positions;
    private final Schema columns;
    private final int clock;

    /** For the runtime. A definition keeps its own, as {@link FeatureSetDefinition#onlineView()}. */
    public OnlineView(FeatureSetDefinition<?, F, K> definition) {
        Layout layout = definition.layout();
        int head = layout.head.size();
        this.definition = definition;
        this.positions = IntStream.range(0, layout.visible.size())
                .filter(column -> column < head || !definition.isLabel(column - head))
                .boxed()
                .toList();
        this.columns = layout.visible.select(positions);
        this.clock = IntStream.range(layout.key.size(), head)
                .filter(column -> layout.head.column(column).type().isDated())
                .findFirst()
                .orElse(Layout.NONE);
    }

    /** The set that it is a view of. */
    public FeatureSetDefinition<?, F, K> definition() {
        return definition;
    }

    /** The key comes first. */
    public Schema columns() {
        return columns;
    }

    /** Where each of {@link #columns()} is among those of the definition. */
    public List<Integer> positions() {
        return positions;
    }

    /**
     * From when a row of {@link #columns()} ages, in microseconds since 1970: the end of its period, its {@code eventTime},
     * or else its {@code updatedAt}.
     */
    public OptionalLong timeOf(Batch rows, int row) {
        if (clock == Layout.NONE) {
            return OptionalLong.empty();
        }
        long time = rows.vector(clock).getLong(row);
        boolean isDate = rows.vector(clock).type() == ValueType.DATE;
        return OptionalLong.of(definition
                .aggregation()
                .map(facts -> endOfPeriod(facts.calendar(), time, isDate))
                .orElse(isDate ? time * Micros.PER_DAY : time));
    }

    private static long endOfPeriod(Aggregation.Calendar calendar, long start, boolean isDate) {
        long next = calendar.startOf(calendar.periodAt(isDate ? calendar.firstMomentOf(start) : start) + 1);
        return isDate ? calendar.firstMomentOf(next) : next;
    }

    /** Leaves out keys that no table could hold, such as text that is too long. */
    public Batch keys(Iterable<? extends K> keys) {
        return TableRows.encode(definition, keys);
    }

    /** Makes the record of a row that has all the columns of the definition, as the DAO does. */
    public F features(Batch rows, int row, RowReader.Gaps gaps) {
        return Failures.translate(
                definition.table(),
                () -> Decoder.features(definition, rows, gaps).apply(row));
    }
}
