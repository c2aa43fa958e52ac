package dev.featwright.runtime.spi;

import dev.featwright.runtime.FeatureSetDefinition;
import dev.featwright.runtime.data.Column;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What a record declares. Columns that come from the source have the names of its inputs. */
public final class DefinitionBuilder<R, F, K> {

    private final Class<R> rowType;
    private final Class<F> featuresType;
    private final Class<K> keyType;
    private final List<List<String>> indexes = new ArrayList<>();
    private String table = "";
    private String description = "";
    private Optional<String> source = Optional.empty();
    private List<Column> inputs = List.of();
    private List<Column> key = List.of();
    private Optional<Column> eventTime = Optional.empty();
    private Optional<Column> updatedAt = Optional.empty();
    private List<Column> eventId = List.of();
    private List<Formula> features = List.of();
    private List<SqlTemplates> sql = List.of();
    private Optional<Aggregation<R>> aggregation = Optional.empty();
    private boolean facts;

    /** A set of these classes, with nothing declared yet. */
    public DefinitionBuilder(Class<R> rowType, Class<F> featuresType, Class<K> keyType) {
        this.rowType = rowType;
        this.featuresType = featuresType;
        this.keyType = keyType;
    }

    /** Refuses code that was generated for another {@link Contract}. */
    public DefinitionBuilder<R, F, K> contract(int number) {
        Contract.require(number, rowType);
        return this;
    }

    /** The annotated record. */
    public Class<R> rowType() {
        return rowType;
    }

    /** The class of a stored row. */
    public Class<F> featuresType() {
        return featuresType;
    }

    /** The class of a key. */
    public Class<K> keyType() {
        return keyType;
    }

    /** The feature table. */
    public String table() {
        return table;
    }

    /** Names the feature table. */
    public DefinitionBuilder<R, F, K> table(String name) {
        table = name;
        return this;
    }

    /** The description, or empty. */
    public String description() {
        return description;
    }

    /** Sets the description. */
    public DefinitionBuilder<R, F, K> describedAs(String text) {
        description = text;
        return this;
    }

    /** The declared query or table name. */
    public Optional<String> source() {
        return source;
    }

    /** Declares the source. */
    public DefinitionBuilder<R, F, K> source(String queryOrTable) {
        source = Optional.of(queryOrTable);
        return this;
    }

    /** One column for each component of the record. */
    public List<Column> inputs() {
        return inputs;
    }

    /** Adds to the inputs, since a wide set lists them in parts. */
    public DefinitionBuilder<R, F, K> inputs(Column... columns) {
        inputs = Stream.concat(inputs.stream(), Stream.of(columns)).toList();
        return this;
    }

    /** The key's columns. */
    public List<Column> key() {
        return key;
    }

    /** Declares the key. */
    public DefinitionBuilder<R, F, K> key(Column... columns) {
        key = List.of(columns);
        return this;
    }

    /** The column by which history is kept. */
    public Optional<Column> eventTime() {
        return eventTime;
    }

    /** Keeps history by a column. */
    public DefinitionBuilder<R, F, K> eventTime(Column column) {
        eventTime = Optional.of(column);
        return this;
    }

    /** The column that grows when a row is edited. */
    public Optional<Column> updatedAt() {
        return updatedAt;
    }

    /** Follows edits by a column. */
    public DefinitionBuilder<R, F, K> updatedAt(Column column) {
        updatedAt = Optional.of(column);
        return this;
    }

    /** The columns that identify an event. */
    public List<Column> eventId() {
        return eventId;
    }

    /** Declares what identifies an event. */
    public DefinitionBuilder<R, F, K> eventId(Column... columns) {
        eventId = List.of(columns);
        return this;
    }

    /** The features, in the table's order. */
    public List<Formula> features() {
        return features;
    }

    /** Adds to the features, since a wide set lists them in parts. */
    public DefinitionBuilder<R, F, K> features(Formula... formulas) {
        features = Stream.concat(features.stream(), Stream.of(formulas)).toList();
        return this;
    }

    /** The columns of each index. */
    public List<List<String>> indexes() {
        return List.copyOf(indexes);
    }

    /** Adds an index. */
    public DefinitionBuilder<R, F, K> index(String... columns) {
        indexes.add(List.of(columns));
        return this;
    }

    /** The statements of every dialect. */
    public List<SqlTemplates> sql() {
        return sql;
    }

    /**
     * For each dialect the feature table's and then, with {@code eventId}, that of the events taken. With an aggregation
     * they are those of its tables, of its entities and of its dictionary.
     */
    public DefinitionBuilder<R, F, K> sql(SqlTemplates... templates) {
        sql = List.of(templates);
        return this;
    }

    /** Present for a fact set. */
    public Optional<Aggregation<R>> aggregation() {
        return aggregation;
    }

    /** The period then stands as {@code eventTime}. */
    public DefinitionBuilder<R, F, K> aggregation(Aggregation<R> how) {
        aggregation = Optional.of(how);
        return this;
    }

    /** Whether {@link #ofFacts()} was called. */
    public boolean isOfFacts() {
        return facts;
    }

    /** For {@link Aggregation#facts()}, where any number of rows may have one key and one time. */
    public DefinitionBuilder<R, F, K> ofFacts() {
        facts = true;
        return this;
    }

    /** The definition. This builder must not be used again. */
    public FeatureSetDefinition<R, F, K> build(Codec<R, F, K> codec) {
        return new FeatureSetDefinition<>(this, codec);
    }
}
