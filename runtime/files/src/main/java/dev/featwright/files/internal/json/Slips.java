package dev.featwright.files.internal.json;

import dev.featwright.files.internal.text.Names;
import java.util.List;
import java.util.stream.IntStream;

/** Finds the names of which a key may be a misspelling: one letter is added, left out or replaced, or two are swapped. */
final class Slips {

    /** Shorter words are too often a letter apart. */
    private static final int SHORTEST = 4;

    private final List<String> names;

    Slips(List<String> names) {
        this.names = names.stream().map(Names::letters).toList();
    }

    /** The positions of those names. */
    IntStream meantBy(String key) {
        String letters = Names.letters(key);
        return IntStream.range(0, names.size())
                .filter(at -> names.get(at).length() >= SHORTEST && areOneApart(letters, names.get(at)));
    }

    private static boolean areOneApart(String one, String other) {
        if (Math.abs(one.length() - other.length()) > 1) {
            return false;
        }
        int shorter = Math.min(one.length(), other.length());
        int start = 0;
        while (start < shorter && one.charAt(start) == other.charAt(start)) {
            start++;
        }
        int tail = 0;
        while (start + tail < shorter
                && one.charAt(one.length() - 1 - tail) == other.charAt(other.length() - 1 - tail)) {
            tail++;
        }
        String wrong = one.substring(start, one.length() - tail);
        String right = other.substring(start, other.length() - tail);
        boolean isOne = Math.max(wrong.length(), right.length()) == 1;
        boolean isSwap = wrong.length() == 2
                && new StringBuilder(wrong).reverse().toString().equals(right);
        // A digit tells fields apart, as in line1 and line2.
        return (isOne || isSwap) && (wrong + right).chars().noneMatch(Character::isDigit);
    }
}
