package dev.featwright.processor.read;

import dev.featwright.Distribution;
import dev.featwright.Measure;
import dev.featwright.Pivot;
import dev.featwright.expressions.catalog.Problem.Kind;
import dev.featwright.expressions.formula.Direction;
import java.util.List;
import javax.lang.model.element.Element;

/** Reports what the expansion of a fact set has found, each at the narrowest place that caused it. */
record SpecProblems(RecordReader reader, List<MarkedValue> values, Findings findings) {

    void report(dev.featwright.expressions.catalog.Problem found) {
        Problem problem = Problem.valueOf(found.kind().name());
        findings.addWorded(problem, position(found.kind(), found.subject(), found.details()), found.message());
    }

    private Position position(Kind kind, String subject, List<Object> details) {
        return switch (kind) {
            case NO_KEY, NO_FEATURES, NO_DIRECTION, HOURS_OF_A_DATE, IDLE_ZONE, TOO_MANY_FEATURES ->
                reader.attribute(subject);
            case BAD_WINDOW, REPEATED_WINDOW, MISSING_WINDOW, IDLE_PATTERN ->
                item(reader.attribute(subject), details.get(0));
            case FORBIDDEN_OPERATOR -> item(reader.attribute(subject), details.get(1));
            case FORWARD_NEEDS_DENSE -> item(reader.attribute(subject), Direction.FORWARD);
            case FORBIDDEN_AGGREGATE -> item(member(subject).attribute(Measure.class, "aggregates"), details.get(2));
            case EMPTY_PIVOT -> member(subject).attribute(Pivot.class, "value");
            case IDLE_DISTRIBUTION -> member(subject).attribute(Distribution.class, "");
            case BAD_NAME, UNSPELLABLE_NAME, NAME_CLASH -> member(subject);
        };
    }

    /** The measure or category of a name, or else the attribute. */
    private Position member(String name) {
        return values.stream()
                .filter(value -> value.field().column().equals(name))
                .findFirst()
                .map(value -> value.member().position())
                .orElseGet(() -> reader.attribute(name));
    }

    /** The last, since of two that are equal the second is the mistake. */
    private static Position item(Position array, Object wanted) {
        return array.leaves()
                .filter(leaf -> leaf.value() != null
                        && spelling(leaf.value().getValue()).equals(wanted.toString()))
                .reduce((earlier, later) -> later)
                .orElse(array);
    }

    private static String spelling(Object constant) {
        return (constant instanceof Element named ? named.getSimpleName() : constant).toString();
    }
}
