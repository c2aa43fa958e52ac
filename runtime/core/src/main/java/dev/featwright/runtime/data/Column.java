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

    public static final int UNBOUNDED = Integer.MAX_VALUE;

    public static Column of(String name, ValueType type) {
        return new Column(name, name, type, UNBOUNDED, 0, 0, "");
    }

    public static Column text(String name, int length) {
        return new Column(name, name, ValueType.TEXT, length, 0, 0, "");
    }

    public static Column decimal(String name, int precision, int scale) {
        return new Column(name, name, ValueType.DECIMAL, UNBOUNDED, precision, scale, "");
    }

    public Column named(String other) {
        return new Column(other, other, type, length, precision, scale, description);
    }

    public Column readFrom(String sourceColumn) {
        return new Column(name, sourceColumn, type, length, precision, scale, description);
    }

    public Column describedAs(String text) {
        return new Column(name, source, type, length, precision, scale, text);
    }
}
