package dev.featwright.expressions.internal.pass;

import dev.featwright.expressions.spec.Measure;
import dev.featwright.expressions.spec.MeasureKind;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** One measure of each fact. */
final class MeasureColumn {

    private final Measure measure;
    private final boolean identifies;
    private final TextCodes texts = new TextCodes();
    private double[] values = new double[0];
    private long[] identifiers = new long[0];
    private long[] sorted = new long[0];

    MeasureColumn(Measure measure) {
        this.measure = measure;
        this.identifies = measure.kind() == MeasureKind.IDENTIFIER;
    }

    void addNull(int fact) {
        values = Buffers.atLeast(values, fact + 1);
        values[fact] = Double.NaN;
    }

    void setNumber(int fact, double value) {
        require(!identifies, "measure");
        values[fact] = Nodes.finiteOrNull(value);
    }

    void setIdentifier(int fact, long value) {
        require(identifies, "identifier");
        identifiers = Buffers.atLeast(identifiers, fact + 1);
        identifiers[fact] = value;
        values[fact] = 0;
    }

    void setIdentifier(int fact, @Nullable String value) {
        if (value == null) {
            values[fact] = Double.NaN;
        } else {
            setIdentifier(fact, texts.codeOf(value));
        }
    }

    /** NaN is NULL. A double cannot hold every long, so an identifier gives its place among the others. */
    double[] values(int facts) {
        if (identifies) {
            identifiers = Buffers.atLeast(identifiers, facts);
            sorted = Buffers.atLeast(sorted, facts);
            System.arraycopy(identifiers, 0, sorted, 0, facts);
            Arrays.sort(sorted, 0, facts);
            for (int fact = 0; fact < facts; fact++) {
                if (!Double.isNaN(values[fact])) {
                    values[fact] = Arrays.binarySearch(sorted, 0, facts, identifiers[fact]);
                }
            }
        }
        return values;
    }

    void clear() {
        texts.clear();
    }

    private void require(boolean suits, String setter) {
        if (!suits) {
            throw new IllegalArgumentException(measure.field().name() + " is of the kind " + measure.kind() + ", which "
                    + setter + "(...) does not set.");
        }
    }
}
