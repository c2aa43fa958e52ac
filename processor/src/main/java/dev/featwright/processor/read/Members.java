package dev.featwright.processor.read;

import dev.featwright.Feature;
import dev.featwright.FeatureColumn;
import dev.featwright.FeatureSet;
import dev.featwright.processor.model.FeatureModel;
import dev.featwright.processor.model.Field;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;

/**
 * A record's components and features.
 *
 * @param inputNames the column of every component, with those whose type is at fault
 */
record Members(List<String> inputNames, List<Field> inputs, List<FeatureModel> features) {

    static Members read(
            TypeElement record, TypeReader types, Descriptions descriptions, NameRegister names, Findings findings) {
        FeatureSet set = record.getAnnotation(FeatureSet.class);
        List<String> head = new ArrayList<>(List.of(set.key()));
        head.addAll(List.of(set.eventTime(), set.updatedAt()));
        FieldReader fields = new FieldReader(types, findings);
        MergeRules merges = new MergeRules(record, findings);
        Members members = new Members(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        Map<Member, String> eventIds = new LinkedHashMap<>();

        for (Member component : Member.componentsOf(record)) {

            String column = fields.columnName(component);
            Optional<Feature> feature = component.annotation(Feature.class);
            if (feature.isPresent() || head.contains(column) || members.inputNames.contains(column)) {
                names.claim(component, component.name(), column);
            } else if (List.of(set.eventId()).contains(column)) {
                eventIds.put(component, column);
            }
            members.inputNames.add(column);
            Optional<Field> field = fields.read(
                    component, component.name(), column, descriptions.ofComponent(component.element()), false);
            field.ifPresent(members.inputs::add);
            if (field.isPresent() && feature.isPresent()) {
                FeatureModel model = new FeatureModel(
                        component.name(),
                        List.of(),
                        List.of(field.get()),
                        Optional.empty(),
                        feature.get().merge(),
                        feature.get().version());
                if (head.contains(column)) {
                    merges.checkUnmerged(component, model);
                } else {
                    members.add(merges.check(component, model));
                }
            }
        }
        FeatureReader features = new FeatureReader(types, fields, descriptions, names, findings);
        for (ExecutableElement method : Member.otherMethodsOf(record)) {

            if (method.getAnnotation(Feature.class) != null) {
                features.read(method).ifPresent(model -> members.add(merges.check(Member.of(method), model)));
            } else if (method.getAnnotation(FeatureColumn.class) != null) {
                findings.add(Problem.STRAY_COLUMN, Position.of(method), method.getSimpleName() + "()");
            }
        }
        NameRegister eventNames = names.forEvents(head);
        eventIds.forEach(eventNames::claimColumn);
        return members;
    }

    private void add(FeatureModel feature) {
        features.add(feature.withFields(Field::asFeature));
    }
}
