package dev.featwright.training.internal;

import dev.featwright.runtime.data.Column;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.data.ValueType;
import dev.featwright.runtime.internal.sql.Syntax;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Where the joins find their keys and the time among a spine's columns, and which types those must have. */
public final class SpineColumns {

    private final int time;
    private final List<List<Integer>> keys = new ArrayList<>();
    private final Map<Integer, Column> keyTypes = new HashMap<>();
    private final List<Choice> timed;
    private boolean isTimeText;

    public SpineColumns(List<String> names, String timeColumn, List<Choice> choices) {
        requireDistinct(names, choices);
        this.time = Refusals.position(timeColumn, names, "The spine", "");
        this.timed = choices.stream()
                .filter(choice -> choice.asOf().dated().isPresent())
                .toList();
        for (Choice choice : choices) {
            String remedy = "It is a key of " + choice.join().name()
                    + ". If the spine calls it otherwise, say so with key(keyColumn, spineColumn).";
            List<Integer> positions = choice.spineKey().stream()
                    .map(name -> Refusals.position(name, names, "The spine", remedy))
                    .toList();
            for (int part = 0; part < positions.size(); part++) {
                useAsKey(positions.get(part), names, choice.join().set().key().column(part));
            }
            keys.add(positions);
        }
    }

    /** Not even in case, which few readers of a file would tell apart. */
    private static void requireDistinct(List<String> names, List<Choice> choices) {
        Set<String> seen = new HashSet<>();
        for (String name : names) {
            Refusals.refuseIf(!seen.add(Syntax.lowerCase(name)), "The spine has two columns \"" + name + "\".");
        }
        for (Choice choice : choices) {
            for (String name : choice.named().names()) {
                Refusals.refuseIf(
                        !seen.add(Syntax.lowerCase(name)),
                        "The training set would have two columns \"" + name + "\". Give the join of "
                                + choice.join().name() + " a prefix(text), or choose its features.");
            }
        }
    }

    /** An integer that is too large for the key is one that is not stored. */
    private void useAsKey(int position, List<String> names, Column key) {
        Column wanted = key.type().isWhole() ? Column.of(key.name(), ValueType.LONG) : key;
        Column earlier = keyTypes.computeIfAbsent(position, unused -> wanted);
        Refusals.refuseIf(
                earlier.type() != wanted.type(),
                "The spine's column \"" + names.get(position) + "\" is the key of one set as a "
                        + earlier.type().javaName() + ", and of another as a "
                        + wanted.type().javaName() + ". Give the spine a column for each.");
    }

    public int time() {
        return time;
    }

    public List<Integer> keyOf(int join) {
        return keys.get(join);
    }

    /** The columns to read, from those that the spine's values suggest. */
    public Schema settle(Schema found) {
        List<Column> columns = new ArrayList<>(found.columns());
        keyTypes.forEach((position, key) -> columns.set(position, retyped(found.column(position), key)));
        if (!timed.isEmpty() && !keyTypes.containsKey(time)) {
            isTimeText = found.column(time).type() == ValueType.TEXT;
            columns.set(time, asTime(found.column(time)));
        }
        timed.forEach(choice -> requireComparable(columns.get(time), choice));
        return new Schema(columns);
    }

    /**
     * For a settled spine that has rows, as the columns of an empty one may pass for text. A date would be read as midnight
     * in UTC, which in a zone to the east is hours into that day.
     */
    void requireClearTime(Schema settled) {
        for (Choice choice : timed) {
            Refusals.refuseIf(
                    isTimeText && choice.asOf().hasOwnDays(),
                    "The spine's time \"" + settled.column(time).name()
                            + "\" is text, so a date in it would be midnight in UTC, "
                            + "and not in the zone of " + choice.join().name() + ". Make it a date or an instant: "
                            + "cast it in the query, or give the source's columns.");
        }
    }

    /**
     * The settled columns and, if a join needs it, their local time once more as an instant. Only a source knows its zone,
     * and the other joins still need the time as it is written.
     */
    Schema withInstant(Schema settled) {
        Column local = settled.column(time);
        return timed.stream().anyMatch(choice -> choice.asOf().needsZoneFor(local.type()))
                ? settled.followedBy(
                        List.of(Column.of("_instant", ValueType.INSTANT).readFrom(local.source())))
                : settled;
    }

    /** Text, and SQLite's numbers, may well spell times. Each value is checked as it is read. */
    private Column asTime(Column found) {
        if (found.type().isDated()) {
            return found;
        }
        boolean anyDated =
                timed.stream().anyMatch(choice -> datedBy(choice).type().isDated());
        return retyped(found, Column.of(found.name(), anyDated ? ValueType.INSTANT : ValueType.LONG));
    }

    private static void requireComparable(Column time, Choice choice) {
        Column dated = datedBy(choice);
        String remedy =
                choice.join().set().eventTime().isEmpty() ? " withLaterEdits takes its rows as they are now." : "";
        Refusals.refuseIf(
                dated.type().isDated() ? !time.type().isDated() : !time.type().isWhole(),
                "The spine's time \"" + time.name() + "\" is a " + time.type().javaName() + ", and cannot be compared "
                        + "with the " + dated.type().javaName() + " " + dated.name() + " of "
                        + choice.join().name() + "." + remedy);
    }

    private static Column datedBy(Choice choice) {
        return choice.asOf().dated().orElseThrow();
    }

    private static Column retyped(Column column, Column like) {
        return new Column(
                column.name(), column.source(), like.type(), Column.UNBOUNDED, like.precision(), like.scale(), "");
    }
}
