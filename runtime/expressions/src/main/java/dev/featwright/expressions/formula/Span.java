package dev.featwright.expressions.formula;

/** A run of periods, as offsets from the current one. It includes both ends, and is empty if they are crossed. */
public record Span(int first, int last) {

    public static final Span NOW = at(0);

    static Span at(int offset) {
        return new Span(offset, offset);
    }

    /** The least span that holds both. */
    public Span with(Span other) {
        return new Span(Math.min(first, other.first), Math.max(last, other.last));
    }

    public int length() {
        return last - first + 1;
    }

    Span oldestHalf() {
        return new Span(first, first + length() / 2 - 1);
    }

    Span newestHalf() {
        return new Span(last - length() / 2 + 1, last);
    }
}
