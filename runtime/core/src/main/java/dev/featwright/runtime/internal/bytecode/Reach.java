package dev.featwright.runtime.internal.bytecode;

import java.util.BitSet;
import java.util.List;

/** What some code does beyond the calls that resolve on their own. Each set holds numbers of a {@link Numbering}. */
final class Reach {

    /** Types whose objects it may hold. */
    final BitSet types = new BitSet();

    /** Calls whose target depends on the object. */
    final BitSet virtualCalls = new BitSet();

    /** Classes that it makes the JVM initialise. */
    final BitSet initialised = new BitSet();

    /** Static fields that it reads or writes. */
    final BitSet usedFields = new BitSet();

    /** Static fields that it writes, or whose object it could alter. */
    final BitSet alteredFields = new BitSet();

    void add(Reach other) {
        types.or(other.types);
        virtualCalls.or(other.virtualCalls);
        initialised.or(other.initialised);
        usedFields.or(other.usedFields);
        alteredFields.or(other.alteredFields);
    }

    Reach copy() {
        Reach copy = new Reach();
        copy.add(this);
        return copy;
    }

    /** A key for maps, once this no longer grows. */
    List<BitSet> key() {
        return List.of(types, virtualCalls, initialised, usedFields, alteredFields);
    }
}
