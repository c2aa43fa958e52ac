package dev.featwright.processor.read;

import dev.featwright.Feature;
import dev.featwright.FeatureSet;
import dev.featwright.Merge;
import dev.featwright.processor.model.ColumnType;
import dev.featwright.processor.model.FeatureModel;
import dev.featwright.processor.model.Field;
import dev.featwright.processor.model.Scalar;
import javax.lang.model.element.TypeElement;

/** Reports a merge that does not fit its feature's type, or its set. */
record MergeRules(TypeElement record, Findings findings) {

    FeatureModel check(Member member, FeatureModel feature) {
        Merge merge = feature.merge();
        Position position = member.position().attribute(Feature.class, "merge");
        if (merge != Merge.LAST && record.getAnnotation(FeatureSet.class).key().length == 0) {
            findings.add(
                    Problem.NEEDS_KEY, position, record.getSimpleName(), "Merge." + merge + " of " + member.label());
        }
        for (Field field : feature.fields()) {
            ColumnType type = field.type();
            boolean fractional = type.isFloating() || field.shape().scalar() == Scalar.BIG_DECIMAL;
            String wanted = switch (merge) {
                case FIRST, LAST -> "";
                case SUM ->
                    fractional || type.isWhole() || type == ColumnType.DECIMAL || type == ColumnType.DURATION
                            ? ""
                            : "a number or a Duration";
                case MEAN -> fractional ? "" : "float, double or BigDecimal, as a mean has a fraction";
                case MIN, MAX ->
                    type.isArray() || field.shape().scalar() == Scalar.ENUM ? "a number, a time or a String" : "";
            };
            if (!wanted.isEmpty()) {
                findings.add(
                        Problem.UNFIT_MERGE,
                        position,
                        member.label(),
                        TypeReader.display(field.shape().type()),
                        merge,
                        wanted);
            }
        }
        return feature;
    }

    /** For a component that identifies rows or orders them, and is stored for that reason. */
    void checkUnmerged(Member component, FeatureModel feature) {
        if (feature.merge() != Merge.LAST) {
            findings.add(
                    Problem.TWO_ROLES,
                    component.position().attribute(Feature.class, "merge"),
                    feature.fields().get(0).column(),
                    "merged",
                    "in the key, eventTime or updatedAt",
                    record.getSimpleName());
        }
    }
}
