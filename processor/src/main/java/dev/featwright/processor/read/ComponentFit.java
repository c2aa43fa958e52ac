package dev.featwright.processor.read;

import dev.featwright.processor.model.Dialect;
import dev.featwright.processor.model.Field;
import dev.featwright.processor.read.query.Relation;
import dev.featwright.processor.read.query.SourceColumn;
import dev.featwright.processor.read.query.SqlType;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Matches components with a source's columns as the runtime will: ignoring case, spaces and underscores. */
final class ComponentFit {

    private final Relation source;
    private final boolean reportsMissing;
    private final Set<Dialect> dialects;
    private final Findings findings;
    private final Map<String, List<SourceColumn>> byName;
    private final Set<String> guesses;

    ComponentFit(Relation source, boolean reportsMissing, Set<Dialect> dialects, Findings findings) {
        this.source = source;
        this.reportsMissing = reportsMissing && source.complete();
        this.dialects = dialects;
        this.findings = findings;
        this.byName = source.columns().stream().collect(Collectors.groupingBy(column -> Names.loose(column.name())));
        this.guesses = source.guesses().stream().map(Names::loose).collect(Collectors.toSet());
    }

    void check(Member component, Field field) {
        String wanted = field.source();
        List<SourceColumn> alike = byName.getOrDefault(Names.loose(wanted), List.of());
        // A database may also name an expression by its text, such as count(*).
        boolean mayBeAnExpression =
                guesses.contains(Names.loose(wanted)) || (!guesses.isEmpty() && !wanted.matches("[\\p{L}\\p{N}_]+"));
        if (alike.size() == 1) {
            checkType(component, field, alike.get(0));
        } else if (alike.stream().map(SourceColumn::name).distinct().count() == 1) {
            // Where the spellings differ, the runtime takes the exact one.
            findings.add(
                    Problem.AMBIGUOUS_COLUMN,
                    component.position(),
                    alike.size(),
                    alike.get(0).name(),
                    component.label());
        } else if (alike.isEmpty() && reportsMissing && !mayBeAnExpression) {
            findings.add(
                    Problem.MISSING_COLUMN,
                    component.position(),
                    wanted,
                    component.label(),
                    Names.suggest(wanted, source.names()),
                    Names.list(source.names()));
        }
    }

    private void checkType(Member component, Field field, SourceColumn column) {
        SqlType type = column.type();
        String declared = TypeReader.display(component.type());
        if (!type.canFill(field.type(), dialects)) {
            findings.add(
                    Problem.COLUMN_TYPE, component.position(), column.name(), type.name(), component.label(), declared);
            return;
        }
        if (type.overflows(field.type())) {
            String wider = type.bits() > Integer.SIZE ? "long" : type.bits() > Short.SIZE ? "int" : "short";
            findings.add(
                    Problem.NARROW_COMPONENT,
                    component.position(),
                    column.name(),
                    type.name(),
                    component.label(),
                    declared,
                    wider);
        }
        if (column.canBeNull() && field.shape().type().isPrimitive()) {
            findings.add(
                    Problem.NULLABLE_COLUMN,
                    component.position(),
                    column.name(),
                    column.nulls() == SourceColumn.Nulls.BY_OUTER_JOIN ? " through an outer join" : "",
                    component.label(),
                    declared,
                    TypeReader.display(field.shape().type().box()));
        }
    }
}
