package dev.featwright.runtime.facts.select;

import dev.featwright.expressions.catalog.Cell;
import dev.featwright.expressions.catalog.Cell.Choice;
import dev.featwright.expressions.catalog.Ratio;
import dev.featwright.expressions.catalog.Segments;
import dev.featwright.expressions.formula.Aggregate;
import dev.featwright.expressions.spec.Field;
import dev.featwright.expressions.spec.Measure;
import dev.featwright.expressions.spec.MeasureKind;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** For generated selectors: the steps from a measure to a cell, and from a cell to a ratio. */
public final class Cells {

    private Cells() {}

    /** The cell in which every pivot is "any". */
    public static Cell total(Aggregate aggregate, String measure, MeasureKind kind) {
        return new Cell(aggregate, new Measure(Field.of(measure), kind), List.of());
    }

    /** The cell with one more pivot fixed. The order in which they are fixed makes no difference. */
    public static Cell with(Cell cell, String pivot, String value) {
        if (isFixed(cell, pivot)) {
            throw new IllegalArgumentException(
                    cell.name() + " already has a value for " + pivot + ". Give each pivot once.");
        }
        return choosing(
                cell,
                Stream.concat(cell.choices().stream(), Stream.of(new Choice(Field.of(pivot), value)))
                        .sorted(Comparator.comparing(choice -> Segments.of(choice.field()))));
    }

    /** The cell over the one in which every pivot is "any". */
    public static Ratio overTotal(Cell cell) {
        if (cell.choices().isEmpty()) {
            throw new IllegalArgumentException(
                    cell.name() + " is the total. Give a pivot a value before dividing by it.");
        }
        return new Ratio(cell, choosing(cell, Stream.empty()));
    }

    /** The cell over the one in which these pivots are "any". */
    public static Ratio overAny(Cell cell, Set<? extends Label> pivots) {
        List<String> freed = pivots.stream().map(Label::text).toList();
        for (String pivot : freed) {
            if (!isFixed(cell, pivot)) {
                throw new IllegalArgumentException(
                        cell.name() + " is already of any " + pivot + ". Give that pivot a value before dividing.");
            }
        }
        return new Ratio(
                cell,
                choosing(
                        cell,
                        cell.choices().stream()
                                .filter(choice -> !freed.contains(choice.field().name()))));
    }

    private static boolean isFixed(Cell cell, String pivot) {
        return cell.categories().anyMatch(field -> field.name().equals(pivot));
    }

    private static Cell choosing(Cell cell, Stream<Choice> choices) {
        return new Cell(cell.aggregate(), cell.measure(), choices.toList());
    }
}
