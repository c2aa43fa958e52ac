package dev.featwright.expressions.internal.pass;

import org.jspecify.annotations.Nullable;

/** One category of each fact, as a code. */
final class CategoryColumn {

    private static final int NULL = -2;

    private final TextCodes texts = new TextCodes();
    private final IndexSort sort = new IndexSort();
    private int[] codes = new int[0];
    private int[] byRank = new int[0];
    private int[] ranks = new int[0];

    void set(int fact, @Nullable String value) {
        codes = Buffers.atLeast(codes, fact + 1);
        codes[fact] = value == null ? NULL : texts.codeOf(value);
    }

    int[] codes() {
        return codes;
    }

    /** A code that no fact has, if none has the value. */
    int codeOf(String value) {
        return texts.find(value);
    }

    /** Gives each fact the place of its category in the order of code points, or NaN. */
    void rank(int facts, double[] into) {
        byRank = IndexSort.identity(byRank, texts.size());
        sort.sort(byRank, 0, texts.size(), (one, other) -> byCodePoint(texts.text(one), texts.text(other)));
        ranks = Buffers.atLeast(ranks, texts.size());
        for (int rank = 0; rank < texts.size(); rank++) {
            ranks[byRank[rank]] = rank;
        }
        for (int fact = 0; fact < facts; fact++) {
            into[fact] = codes[fact] == NULL ? Double.NaN : ranks[codes[fact]];
        }
    }

    String textAtRank(int rank) {
        return texts.text(byRank[rank]);
    }

    void clear() {
        texts.clear();
    }

    /** {@code String.compareTo} goes by UTF-16 units, which put an emoji before the end of the basic plane. */
    private static int byCodePoint(String one, String other) {
        for (int at = 0; at < Math.min(one.length(), other.length()); at++) {
            if (one.charAt(at) != other.charAt(at)) {
                return Integer.compare(one.codePointAt(at), other.codePointAt(at));
            }
        }
        return Integer.compare(one.length(), other.length());
    }
}
