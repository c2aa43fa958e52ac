package dev.featwright.runtime;

import dev.featwright.runtime.data.Column;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.internal.call.Failures;
import dev.featwright.runtime.internal.connect.Backends;
import dev.featwright.runtime.internal.plan.Placement;
import dev.featwright.runtime.internal.plan.SchemaPlanner;
import dev.featwright.runtime.internal.row.Layout;
import dev.featwright.runtime.spi.Aggregation;
import dev.featwright.runtime.spi.Codec;
import dev.featwright.runtime.spi.DefinitionBuilder;
import dev.featwright.runtime.spi.Formula;
import dev.featwright.runtime.spi.OnlineView;
import dev.featwright.runtime.spi.SqlTemplates;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Describes a feature set, without a database. The processor writes one as {@code DEFINITION}.
 *
 * @param <R> the source row
 * @param <F> the stored row
 * @param <K> the key, or {@link Void}
 */
@SuppressWarnings("InvalidBlockTag") // Error Prone does not know the standard tag @hidden.
public final class FeatureSetDefinition<R, F, K> {

    private final DefinitionBuilder<R, F, K> declared;
    private final Codec<R, F, K> codec;
    private final Layout layout;
    private volatile @Nullable OnlineView<F, K> onlineView;

    /**
     * For generated code. The builder must not be used again.
     *
     * @hidden
     */
    public FeatureSetDefinition(DefinitionBuilder<R, F, K> declared, Codec<R, F, K> codec) {
        this.declared = declared;
        this.codec = codec;
        this.layout = new Layout(declared);
    }

    /**
     * For generated code.
     *
     * @hidden
     */
    public static <R, F, K> DefinitionBuilder<R, F, K> builder(
            Class<R> rowType, Class<F> featuresType, Class<K> keyType) {
        return new DefinitionBuilder<>(rowType, featuresType, keyType);
    }

    /** The annotated record. */
    public Class<R> rowType() {
        return declared.rowType();
    }

    /** The generated class of a stored row. */
    public Class<F> featuresType() {
        return declared.featuresType();
    }

    /** The class that a look-up takes, or {@link Void} without a key. */
    public Class<K> keyType() {
        return declared.keyType();
    }

    /** The declared feature table. */
    public String table() {
        return declared.table();
    }

    /** The record's Javadoc as plain text, or empty. */
    public String description() {
        return declared.description();
    }

    /** The declared query or table name. */
    public Optional<String> source() {
        return declared.source();
    }

    /** What is read from the source: one column for each component of the record. */
    public Schema inputs() {
        return layout.inputs;
    }

    /** The key's columns, which may be none. */
    public Schema key() {
        return layout.key;
    }

    /** The column by which history is kept. */
    public Optional<Column> eventTime() {
        return declared.eventTime();
    }

    /** The column that grows when a source row is edited. */
    public Optional<Column> updatedAt() {
        return declared.updatedAt();
    }

    /** The columns that identify a source row of a set that merges, which may be none. */
    public Schema eventId() {
        return layout.eventId;
    }

    /** The features, with their descriptions. */
    public Schema features() {
        return new Schema(layout.formulas.stream().map(Formula::column).toList());
    }

    /** How each of {@link #features()} is made. */
    public List<Formula> formulas() {
        return layout.formulas;
    }

    /** Whether the features of one source row are stored as they are: no merge, aggregate or newer row bears on them. */
    public boolean isRowByRow() {
        return layout.groupWidth() == 0;
    }

    /** The key, the {@code eventTime} and {@code updatedAt} columns where declared, and the features. */
    public Schema columns() {
        return layout.visible;
    }

    /** The columns of each index. */
    public List<List<String>> indexes() {
        return declared.indexes();
    }

    /** The dialects that SQL was generated for. */
    public Set<Dialect> dialects() {
        return declared.sql().stream()
                .map(SqlTemplates::dialect)
                .collect(Collectors.toCollection(() -> EnumSet.noneOf(Dialect.class)));
    }

    /** A script that creates the declared table, its indexes and its bookkeeping. */
    public String ddl(Dialect dialect) {
        return Failures.translate(
                table(), () -> SchemaPlanner.script(Placement.of(this, table(), Backends.of(dialect))));
    }

    /** The generated SQL for the feature table and, with {@code eventId}, for the table of events taken. */
    public List<SqlTemplates> sql(Dialect dialect) {
        return declared.sql().stream()
                .filter(templates -> templates.dialect() == dialect)
                .toList();
    }

    /** For sources and targets, which move rows in batches. */
    public Codec<R, F, K> codec() {
        return codec;
    }

    /** For targets that serve look-ups, and their readers. */
    public OnlineView<F, K> onlineView() {
        OnlineView<F, K> view = onlineView;
        if (view == null) {
            view = new OnlineView<>(this);
            onlineView = view;
        }
        return view;
    }

    /**
     * For the runtime. Present for a fact set.
     *
     * @hidden
     */
    public Optional<Aggregation<R>> aggregation() {
        return declared.aggregation();
    }

    /**
     * For the runtime: whether the feature at this place looks forward in time.
     *
     * @hidden
     */
    public boolean isLabel(int feature) {
        return aggregation().filter(facts -> facts.origin(feature).label()).isPresent();
    }

    /**
     * For the runtime: the set whose features Java computes from each source row.
     *
     * @hidden
     */
    public FeatureSetDefinition<R, ?, ?> perRow() {
        return aggregation()
                .<FeatureSetDefinition<R, ?, ?>>map(Aggregation::facts)
                .orElse(this);
    }

    /**
     * For the runtime.
     *
     * @hidden
     */
    public Layout layout() {
        return layout;
    }

    @Override
    public String toString() {
        return rowType().getName() + " -> " + table() + columns().names();
    }
}
