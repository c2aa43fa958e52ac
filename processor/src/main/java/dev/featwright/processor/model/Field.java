package dev.featwright.processor.model;

import com.palantir.javapoet.TypeName;
import java.util.OptionalInt;

/**
 * A Java value and its column.
 *
 * @param javaName its accessor
 * @param nullable whether generated code marks it {@code @Nullable}
 * @param column its name in the feature table
 * @param source its name in the source
 * @param length the most characters of text, or empty
 * @param description plain text, or empty
 */
public record Field(
        String javaName,
        Shape shape,
        boolean nullable,
        String column,
        String source,
        OptionalInt length,
        int precision,
        int scale,
        String description) {

    public ColumnType type() {
        return shape.scalar().columnType();
    }

    /** A column of Featwright's own. */
    public static Field hidden(String column, Scalar scalar, TypeName type) {
        return new Field("", new Shape.Plain(type, scalar), false, column, column, OptionalInt.empty(), 0, 0, "");
    }

    /** The same names, for a value of another type. */
    public Field as(Shape other) {
        return new Field(javaName, other, false, column, source, OptionalInt.empty(), 0, 0, "");
    }

    /** A box is the way to read a feature that a row does not have yet, so it can be null whatever the record promised. */
    public Field asFeature() {
        boolean boxed = shape.type().isBoxedPrimitive();
        return new Field(javaName, shape, nullable || boxed, column, source, length, precision, scale, description);
    }

    /** Text that is in a key or an index needs a length. */
    public Field bounded() {
        return type() != ColumnType.TEXT || length.isPresent()
                ? this
                : new Field(
                        javaName, shape, nullable, column, source, OptionalInt.of(255), precision, scale, description);
    }
}
