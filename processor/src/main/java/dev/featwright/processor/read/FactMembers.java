package dev.featwright.processor.read;

import dev.featwright.FactSet;
import dev.featwright.FeatureColumn;
import dev.featwright.processor.model.FeatureModel;
import dev.featwright.processor.model.Field;
import dev.featwright.processor.read.marks.Marks;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;

/**
 * The components of a fact, and its measures and categories.
 *
 * @param inputNames the column of every component, with those whose type is at fault
 */
record FactMembers(List<String> inputNames, List<Field> inputs, List<MarkedValue> values) {

    static FactMembers read(RecordReader reader, TypeElement record, Findings findings) {
        FactSet set = record.getAnnotation(FactSet.class);
        FieldReader fields = new FieldReader(reader.types, findings);
        FactMembers members = new FactMembers(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());

        for (Member component : Member.componentsOf(record)) {

            String column = fields.columnName(component);
            boolean marked = Marks.FACTS.onMembers().stream()
                    .anyMatch(mark -> component.annotation(mark).isPresent());
            boolean leads =
                    List.of(set.key()).contains(column) || set.eventTime().equals(column);
            if (marked || leads || members.inputNames.contains(column)) {
                reader.names.claim(component, component.name(), column);
            }
            members.inputNames.add(column);
            String description = reader.descriptions.ofComponent(component.element());
            fields.read(component, component.name(), column, description, false).ifPresent(field -> {
                members.inputs.add(field);
                if (marked) {
                    members.values.add(new MarkedValue(component, FeatureModel.plain(field, List.of())));
                }
            });
        }

        FeatureReader methods = new FeatureReader(reader.types, fields, reader.descriptions, reader.names, findings);
        for (ExecutableElement method : Member.otherMethodsOf(record)) {

            if (Marks.FACTS.isOnMember(method)) {
                methods.read(method).ifPresent(call -> members.values.add(new MarkedValue(Member.of(method), call)));
            } else if (!Marks.isMarked(method) && method.getAnnotation(FeatureColumn.class) != null) {
                findings.add(Problem.STRAY_COLUMN, Position.of(method), method.getSimpleName() + "()");
            }
        }
        return members;
    }
}
