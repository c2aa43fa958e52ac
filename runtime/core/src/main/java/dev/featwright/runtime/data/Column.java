package dev.featwright.runtime.data;

import java.io.Serializable;

/**
 * One column of a source or of a feature table.
 *
 * @param name the name in the feature table
 * @param source the name to look for in the source
 * @param length the most code points that text may have, or {@link #UNBOUNDED}
 * @param precision the most digits that a decimal may have
 * @param scale how many of a decimal's digits follow the point
 * @param description the feature's Javadoc, or empty
 */
public record Column(
        String name, String source, ValueType type, int length, int precision, int scale, String description)
        implements Serializable {

    /** The length of text that has no limit. */
    public static final int UNBOUNDED = Integer.MAX_VALUE;

    /** A column that has the same name in the source. As text, it has no limit. */
    public static Column of(String name, ValueType type) {
        return new Column(name, name, type, UNBOUNDED, 0, 0, "");
    }

    /** Text of up to so many code points. */
    public static Column text(String name, int length) {
        return new Column(name, name, ValueType.TEXT, length, 0, 0, "");
    }

    /** A decimal of so many digits, of which {@code scale} follow the point. */
    public static Column decimal(String name, int precision, int scale) {
        return new Column(name, name, ValueType.DECIMAL, UNBOUNDED, precision, scale, "");
    }

    /** The same under another name, in the table and in the source. */
    public Column named(String other) {
        return new Column(other, other, type, length, precision, scale, description);
    }

    /** The same under another name in the source only. */
    public Column readFrom(String sourceColumn) {
        return new Column(name, sourceColumn, type, length, precision, scale, description);
    }

    /** The same with a description. */
    public Column describedAs(String text) {
        return new Column(name, source, type, length, precision, scale, text);
    }
}
