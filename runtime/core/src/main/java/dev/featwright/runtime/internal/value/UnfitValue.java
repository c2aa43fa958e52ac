package dev.featwright.runtime.internal.value;

import dev.featwright.runtime.data.ValueType;

/** A value that a column cannot hold exactly. Whoever catches it adds the column and the key. */
public final class UnfitValue extends RuntimeException {

    private static final long serialVersionUID = 1L;

    public UnfitValue(String reason) {
        super(reason, null, false, false);
    }

    static UnfitValue notA(Object value, ValueType type) {
        return notA(value, type, "");
    }

    public static UnfitValue notA(Object value, ValueType type, String advice) {
        return new UnfitValue(Literals.of(value) + " does not fit the type " + type.javaName() + advice);
    }
}
