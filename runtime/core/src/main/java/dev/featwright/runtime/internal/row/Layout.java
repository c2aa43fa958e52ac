package dev.featwright.runtime.internal.row;

import dev.featwright.Merge;
import dev.featwright.runtime.data.Column;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.data.ValueType;
import dev.featwright.runtime.spi.DefinitionBuilder;
import dev.featwright.runtime.spi.Formula;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Where each of a feature set's columns is. A row on its way to the table has, in this order: the key,
 * {@code eventTime}, {@code updatedAt}, the features, {@code _logic}, what merges remember, and what is not stored with it:
 * {@code eventId}, or in a fact set the digest of its entity.
 */
public final class Layout {

    public static final int NONE = -1;
    public static final Column DIGEST = Column.of("_digest", ValueType.LONG);

    public final Schema inputs;
    public final Schema key;

    /** What is unique in the table: the key and {@code eventTime}. */
    public final Schema identity;

    /** The identity and {@code updatedAt}. They are copied from the source, and never NULL. */
    public final Schema head;

    /** The head and the features. */
    public final Schema visible;

    public final Schema stored;
    public final Schema working;

    /** The head and {@code _logic}. */
    public final Schema stamps;

    public final Schema eventId;

    /** The table of events taken: {@code eventId}, and the rest of the identity that each went into. */
    public final Schema events;

    public final List<Formula> formulas;
    public final boolean merges;

    /** Whether a key's rows are made together, from all its source rows. */
    public final boolean aggregates;

    /** Whether these are the rows to aggregate, which nothing tells apart. */
    public final boolean ofFacts;

    /** The column that a watermark follows, if there is one. */
    public final Optional<Column> clock;

    public final int updatedAt;
    public final int stamp;

    /** In a set that merges, how many events went into the row. The next column counts the rows of {@code upsert}. */
    public final int eventCount;

    /** Where the head is among the inputs. */
    public final List<Integer> headInputs;

    public final List<Integer> identityInputs;
    public final List<Integer> eventInputs;

    /** Where {@code eventId} is in a working row. */
    public final List<Integer> eventColumns;

    public Layout(DefinitionBuilder<?, ?, ?> declared) {
        inputs = new Schema(declared.inputs());
        key = new Schema(declared.key());
        eventId = new Schema(declared.eventId());
        formulas = declared.features();
        merges = eventId.size() > 0 || formulas.stream().anyMatch(formula -> formula.merge() != Merge.LAST);
        aggregates = declared.aggregation().isPresent();
        ofFacts = declared.isOfFacts();
        identity = key.followedBy(declared.eventTime().stream().toList());
        head = identity.followedBy(declared.updatedAt().stream().toList());
        visible = head.followedBy(formulas.stream().map(Formula::column).toList());
        List<Column> logic = List.of(Column.of("_logic", ValueType.LONG));
        stamps = head.followedBy(logic);
        stored = visible.followedBy(logic).followedBy(merges ? mergeState() : List.of());
        working = stored.followedBy(aggregates ? List.of(DIGEST) : eventId.columns());
        events = eventId.followedBy(identity.columns().stream()
                .filter(column -> !eventId.names().contains(column.name()))
                .toList());
        clock = declared.updatedAt().or(declared::eventTime).or(this::orderedEventId);
        updatedAt = declared.updatedAt().isPresent() ? identity.size() : NONE;
        stamp = visible.size();
        eventCount = merges ? stamp + 1 : NONE;
        headInputs = inputs.positionsOf(head);
        identityInputs = inputs.positionsOf(identity);
        eventInputs = inputs.positionsOf(eventId);
        eventColumns = IntStream.range(stored.size(), stored.size() + eventId.size())
                .boxed()
                .toList();
    }

    /** Of a table whose rows come ready-made. */
    public static Layout ofTable(Schema identity, List<Column> values) {
        Column[] key = identity.columns().toArray(Column[]::new);
        return new Layout(new DefinitionBuilder<>(Void.class, Void.class, Void.class)
                .inputs(key)
                .key(key)
                .features(values.stream().map(column -> Formula.of("", column)).toArray(Formula[]::new)));
    }

    /** How many leading columns are the same in rows that must commit together. 0 where each row stands alone. */
    public int groupWidth() {
        return aggregates ? key.size() : groups() ? identity.size() : 0;
    }

    /** Whether one key may come in several rows of a run, which must then be brought together. */
    public boolean groups() {
        return merges || updatedAt != NONE;
    }

    /** Where the columns are among the inputs by which a source row is found to be new. */
    public List<Integer> deltaInputs() {
        return merges ? eventInputs : headInputs;
    }

    /** The first of those, which identify it. */
    public List<Integer> deltaKeyInputs() {
        return merges ? eventInputs : identityInputs;
    }

    /** Where the key's columns are in a source row. */
    public List<Integer> keyInputs() {
        return identityInputs.subList(0, key.size());
    }

    /** Only for a set that has a clock. */
    public int clockInput() {
        return inputs.names().indexOf(clock.orElseThrow().name());
    }

    private List<Column> mergeState() {
        Stream<Column> counts = Stream.of("_events", "_upserts").map(name -> Column.of(name, ValueType.LONG));
        Stream<Column> states = formulas.stream()
                .flatMap(formula -> formula.state().stream())
                .map(name -> Column.of(name, ValueType.TEXT));
        return Stream.concat(counts, states).toList();
    }

    private Optional<Column> orderedEventId() {
        return eventId.columns().stream()
                .filter(column -> eventId.size() == 1
                        && (column.type().isWhole() || column.type().isDated()))
                .findFirst();
    }
}
