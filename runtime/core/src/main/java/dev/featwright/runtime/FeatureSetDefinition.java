package dev.featwright.runtime;

import dev.featwright.runtime.data.Column;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.internal.connect.Backends;
import dev.featwright.runtime.internal.plan.SchemaPlanner;
import dev.featwright.runtime.internal.plan.Step;
import dev.featwright.runtime.internal.plan.Target;
import dev.featwright.runtime.internal.run.Failures;
import dev.featwright.runtime.spi.Codec;
import dev.featwright.runtime.spi.SqlTemplates;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Describes a feature set, without a database. The processor writes one as {@code DEFINITION}.
 *
 * @param <R> the source row
 * @param <F> the stored row
 * @param <K> the key, or {@link Void}
 */
public final class FeatureSetDefinition<R, F, K> {

    private final Class<R> rowType;
    private final Class<F> featuresType;
    private final Class<K> keyType;
    private final String table;
    private final Optional<String> source;
    private final Schema inputs;
    private final Schema key;
    private final Schema features;
    private final Schema columns;
    private final List<List<String>> indexes;
    private final Map<Dialect, SqlTemplates> sql = new EnumMap<>(Dialect.class);
    private final Codec<R, F, K> codec;

    private FeatureSetDefinition(Builder<R, F, K> builder, Codec<R, F, K> codec) {
        this.rowType = builder.rowType;
        this.featuresType = builder.featuresType;
        this.keyType = builder.keyType;
        this.table = builder.table;
        this.source = builder.source;
        this.inputs = new Schema(builder.inputs);
        this.key = new Schema(builder.key);
        this.features = new Schema(builder.features);
        this.columns = new Schema(
                Stream.concat(builder.key.stream(), builder.features.stream()).toList());
        this.indexes = List.copyOf(builder.indexes);
        builder.sql.forEach(templates -> sql.put(templates.dialect(), templates));
        this.codec = codec;
    }

    /** For generated code. */
    public static <R, F, K> Builder<R, F, K> builder(Class<R> rowType, Class<F> featuresType, Class<K> keyType) {
        return new Builder<>(rowType, featuresType, keyType);
    }

    public Class<R> rowType() {
        return rowType;
    }

    public Class<F> featuresType() {
        return featuresType;
    }

    public Class<K> keyType() {
        return keyType;
    }

    /** The declared feature table. */
    public String table() {
        return table;
    }

    /** The declared query or table name. */
    public Optional<String> source() {
        return source;
    }

    /** What is read from the source: one column for each component of the record. */
    public Schema inputs() {
        return inputs;
    }

    public Schema key() {
        return key;
    }

    /** The features, with their descriptions. */
    public Schema features() {
        return features;
    }

    /** The key and then the features. */
    public Schema columns() {
        return columns;
    }

    /** The columns of each index. */
    public List<List<String>> indexes() {
        return indexes;
    }

    /** The dialects that SQL was generated for. */
    public Set<Dialect> dialects() {
        return Collections.unmodifiableSet(sql.keySet());
    }

    /** A script that creates the declared table and its indexes. */
    public String ddl(Dialect dialect) {
        return Failures.translate(table, () -> {
            Target target = Target.of(this, table, Backends.of(dialect));
            return Step.script(
                    SchemaPlanner.create(target).stream().map(Step.Alter::sql).toList());
        });
    }

    /** The generated SQL, if there is any for the dialect. */
    public Optional<SqlTemplates> sql(Dialect dialect) {
        return Optional.ofNullable(sql.get(dialect));
    }

    /** For sources and targets, which move rows in batches. */
    public Codec<R, F, K> codec() {
        return codec;
    }

    @Override
    public String toString() {
        return rowType.getName() + " -> " + table + columns.names();
    }

    /** For generated code. */
    public static final class Builder<R, F, K> {
        private final Class<R> rowType;
        private final Class<F> featuresType;
        private final Class<K> keyType;
        private final List<List<String>> indexes = new ArrayList<>();
        private String table = "";
        private Optional<String> source = Optional.empty();
        private List<Column> inputs = List.of();
        private List<Column> key = List.of();
        private List<Column> features = List.of();
        private List<SqlTemplates> sql = List.of();

        private Builder(Class<R> rowType, Class<F> featuresType, Class<K> keyType) {
            this.rowType = rowType;
            this.featuresType = featuresType;
            this.keyType = keyType;
        }

        public Builder<R, F, K> table(String name) {
            table = name;
            return this;
        }

        public Builder<R, F, K> source(String queryOrTable) {
            source = Optional.of(queryOrTable);
            return this;
        }

        public Builder<R, F, K> inputs(Column... columns) {
            inputs = List.of(columns);
            return this;
        }

        /** Each has the name of an input. */
        public Builder<R, F, K> key(Column... columns) {
            key = List.of(columns);
            return this;
        }

        public Builder<R, F, K> features(Column... columns) {
            features = List.of(columns);
            return this;
        }

        public Builder<R, F, K> index(String... columns) {
            indexes.add(List.of(columns));
            return this;
        }

        public Builder<R, F, K> sql(SqlTemplates... dialects) {
            sql = List.of(dialects);
            return this;
        }

        public FeatureSetDefinition<R, F, K> build(Codec<R, F, K> codec) {
            return new FeatureSetDefinition<>(this, codec);
        }
    }
}
