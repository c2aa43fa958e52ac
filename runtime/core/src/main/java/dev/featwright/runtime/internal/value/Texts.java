package dev.featwright.runtime.internal.value;

import dev.featwright.runtime.data.Column;

/** Checks that every database would keep a text as it is. */
public final class Texts {

    private Texts() {}

    public static void requireFit(String text, Column column) {
        int codePoints = 0;
        for (int i = 0; i < text.length(); i++, codePoints++) {
            char c = text.charAt(i);
            if (c == 0) {
                throw new UnfitValue(Literals.of(text) + " holds the character NUL, which SQL text cannot");
            }
            if (Character.isSurrogate(c)) {
                if (!Character.isSupplementaryCodePoint(text.codePointAt(i))) {
                    throw new UnfitValue("the text holds half of a surrogate pair, at index " + i);
                }
                i++;
            }
        }
        if (codePoints > column.length()) {
            throw new UnfitValue(Literals.of(text) + " has " + codePoints + " characters, and the column takes "
                    + column.length() + ". Shorten it, or raise @FeatureColumn(length)");
        }
    }
}
