package dev.featwright.processor.read;

import dev.featwright.Feature;
import dev.featwright.FeatureColumn;
import dev.featwright.processor.model.FeatureModel;
import dev.featwright.processor.model.Field;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/**
 * A record's components and features.
 *
 * @param inputNames the column of every component, with those whose type is at fault
 */
record Members(List<String> inputNames, List<Field> inputs, List<FeatureModel> features) {

    static Members read(
            TypeElement record,
            List<String> key,
            TypeReader types,
            Descriptions descriptions,
            NameRegister names,
            Findings findings) {
        FieldReader fields = new FieldReader(types, findings);
        Members members = new Members(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        Set<Element> accessors = new HashSet<>();
        for (Member component : Member.componentsOf(record)) {
            component.accessor().ifPresent(accessors::add);
            String column = fields.columnName(component);
            boolean isFeature = component.annotation(Feature.class).isPresent();
            if (isFeature || key.contains(column)) {
                names.claim(component, component.name(), column);
            }
            members.inputNames.add(column);
            fields.read(component, component.name(), column, descriptions.ofComponent(component.element()), false)
                    .ifPresent(field -> {
                        members.inputs.add(field);
                        if (isFeature && !key.contains(column)) {
                            members.features.add(
                                    new FeatureModel(field.javaName(), List.of(), List.of(field), Optional.empty()));
                        }
                    });
        }
        FeatureReader features = new FeatureReader(types, fields, descriptions, names, findings);
        for (ExecutableElement method : ElementFilter.methodsIn(record.getEnclosedElements())) {
            if (accessors.contains(method)) {
                continue;
            }
            if (method.getAnnotation(Feature.class) != null) {
                features.read(method).ifPresent(members.features::add);
            } else if (method.getAnnotation(FeatureColumn.class) != null) {
                findings.add(Problem.STRAY_COLUMN, Position.of(method), method.getSimpleName() + "()");
            }
        }
        return members;
    }
}
