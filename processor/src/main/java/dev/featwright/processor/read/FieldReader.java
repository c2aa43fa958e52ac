package dev.featwright.processor.read;

import dev.featwright.Feature;
import dev.featwright.FeatureColumn;
import dev.featwright.processor.model.ColumnType;
import dev.featwright.processor.model.Field;
import dev.featwright.processor.model.Scalar;
import dev.featwright.processor.model.Shape;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/** Reads one column's name, type and size. */
final class FieldReader {

    private static final int UNSET = -1;
    private static final int USUAL_PRECISION = 38;
    private static final int USUAL_SCALE = 9;

    /** MySQL's limits, which are the tightest. */
    private static final int GREATEST_PRECISION = 65;

    private static final int GREATEST_SCALE = 30;

    private final TypeReader types;
    private final Findings findings;

    FieldReader(TypeReader types, Findings findings) {
        this.types = types;
        this.findings = findings;
    }

    /** The name that a member's annotations give its column, or else its own in snake case. */
    String columnName(Member member) {
        String ofFeature = member.annotation(Feature.class).map(Feature::name).orElse("");
        String ofColumn =
                member.annotation(FeatureColumn.class).map(FeatureColumn::name).orElse("");
        if (!ofFeature.isEmpty() && !ofColumn.isEmpty() && !ofFeature.equals(ofColumn)) {
            findings.add(Problem.TWO_NAMES, member.position(), member.label(), ofFeature, ofColumn);
        }
        return Stream.of(ofFeature, ofColumn)
                .filter(name -> !name.isEmpty())
                .findFirst()
                .orElseGet(() -> Names.snakeCase(member.name()));
    }

    /**
     * Reads a member whose names have been settled.
     *
     * @param mayBeAbsent whether the value can be missing even where its type is a primitive
     */
    Optional<Field> read(Member member, String javaName, String column, String description, boolean mayBeAbsent) {
        return types.shape(member).map(declared -> {
            Shape shape = mayBeAbsent ? declared.boxed() : declared;
            Scalar scalar = shape.scalar();
            String source = member.annotation(FeatureColumn.class)
                    .map(FeatureColumn::source)
                    .orElse("");
            int precision = size(
                            member,
                            "precision",
                            FeatureColumn::precision,
                            scalar.columnType() == ColumnType.DECIMAL,
                            1,
                            GREATEST_PRECISION)
                    .orElse(USUAL_PRECISION);
            int scale = size(
                            member,
                            "scale",
                            FeatureColumn::scale,
                            scalar == Scalar.BIG_DECIMAL,
                            0,
                            Math.min(precision, GREATEST_SCALE))
                    .orElse(scalar == Scalar.BIG_DECIMAL ? USUAL_SCALE : 0);
            if (scale > precision) {
                misuse(
                        member,
                        "precision",
                        "it is less than the default scale of " + USUAL_SCALE + ", so give a scale too");
            }
            OptionalInt length = size(
                    member,
                    "length",
                    FeatureColumn::length,
                    scalar == Scalar.STRING || scalar == Scalar.ENUM,
                    1,
                    10_485_760);
            // NaN is stored as NULL, so a boxed double can come back null whatever its method promised.
            boolean nullable = !shape.type().isPrimitive()
                    && !(shape instanceof Shape.OptionalOf)
                    && (mayBeAbsent
                            || member.isMarkedNullable()
                            || scalar.columnType().isFloating());
            return new Field(
                    javaName,
                    shape,
                    nullable,
                    column,
                    source.isEmpty() ? Names.snakeCase(member.name()) : source,
                    scalar == Scalar.CHAR ? OptionalInt.of(1) : length,
                    precision,
                    scale,
                    description);
        });
    }

    void misuse(Member member, String attribute, String why) {
        findings.add(
                Problem.BAD_COLUMN_OPTION,
                member.position().attribute(FeatureColumn.class, attribute),
                attribute,
                member.label(),
                why);
    }

    /** A size on a member overrides one inside the record that wraps its value. */
    private OptionalInt size(
            Member outermost,
            String attribute,
            Function<FeatureColumn, Integer> get,
            boolean applies,
            int least,
            int most) {
        ToIntFunction<Member> given =
                layer -> layer.annotation(FeatureColumn.class).map(get).orElse(UNSET);
        Member member = outermost
                .layers()
                .filter(layer -> given.applyAsInt(layer) != UNSET)
                .findFirst()
                .orElse(outermost);
        int value = given.applyAsInt(member);
        if (value == UNSET) {
            return OptionalInt.empty();
        } else if (!applies) {
            misuse(
                    member,
                    attribute,
                    "the type " + TypeReader.display(member.type()) + " has no " + attribute + ", so remove it");
        } else if (value < least || value > most) {
            misuse(member, attribute, "give a number from " + least + " to " + most);
        } else {
            return OptionalInt.of(value);
        }
        return OptionalInt.empty();
    }
}
