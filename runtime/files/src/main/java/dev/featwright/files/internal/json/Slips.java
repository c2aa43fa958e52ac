package dev.featwright.files.internal.json;

import dev.featwright.files.internal.text.Names;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Finds the names of which a key may be a misspelling: one letter is added, left out or replaced, or two are swapped. */
final class Slips {

    /** Shorter words are too often a letter apart. */
    private static final int SHORTEST = 4;

    private static final Pattern BETWEEN_WORDS = Pattern.compile("[^\\p{L}\\p{N}]+|(?<=\\p{Ll})(?=\\p{Lu})");

    private final List<String> names;

    /** For each name, which of its letters are in a short word. */
    private final List<BitSet> inShortWords;

    Slips(List<String> names) {
        this.names = names.stream().map(Names::letters).toList();
        this.inShortWords = names.stream().map(Slips::inShortWords).toList();
    }

    private static BitSet inShortWords(String name) {
        BitSet letters = new BitSet();
        int start = 0;
        for (String word : BETWEEN_WORDS.split(name, -1)) {
            int length = Names.letters(word).length();
            letters.set(start, start + length, length < SHORTEST);
            start += length;
        }
        return letters;
    }

    /** The positions of those names. */
    IntStream meantBy(String key) {
        String letters = Names.letters(key);
        return IntStream.range(0, names.size())
                .filter(at -> names.get(at).length() >= SHORTEST
                        && areOneApart(letters, names.get(at), inShortWords.get(at)));
    }

    private static boolean areOneApart(String one, String other, BitSet inShortWord) {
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
        // Another letter makes another word of a short one, as in user_id and user_ip.
        boolean isOtherWord = one.length() == other.length() && inShortWord.get(start);
        boolean isOne = Math.max(wrong.length(), right.length()) == 1 && !isOtherWord;
        boolean isSwap = wrong.length() == 2
                && new StringBuilder(wrong).reverse().toString().equals(right);
        // A digit tells fields apart, as in line1 and line2.
        return (isOne || isSwap) && (wrong + right).chars().noneMatch(Character::isDigit);
    }
}
