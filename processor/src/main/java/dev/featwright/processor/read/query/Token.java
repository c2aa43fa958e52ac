package dev.featwright.processor.read.query;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A piece of SQL.
 *
 * @param text without its quotes
 * @param spaced whether a space or a comment comes before it
 */
public record Token(Kind kind, String text, boolean spaced) {

    public enum Kind {
        WORD,
        QUOTED_NAME,
        STRING,
        MARK,
        /** A comment that the MySQL family executes. */
        HIDDEN_CODE,
        /** A quote that is never closed, and all that follows it. */
        UNCLOSED,
        END
    }

    private static final Token END = new Token(Kind.END, "", true);
    private static final Pattern NOT_A_WORD = Pattern.compile("[^\\p{L}\\p{N}_$]+");

    /** The token at an index, or one that matches nothing. */
    public static Token at(List<Token> tokens, int index) {
        return index >= 0 && index < tokens.size() ? tokens.get(index) : END;
    }

    /** The words of a text, in lower case, inside quotes or not. */
    public static Set<String> words(String text) {
        return NOT_A_WORD.splitAsStream(text.toLowerCase(Locale.ROOT)).collect(Collectors.toSet());
    }

    /** Whether it is one of these keywords or marks. */
    public boolean is(String... choices) {
        if (kind == Kind.WORD || kind == Kind.MARK) {
            for (String choice : choices) {
                if (text.equalsIgnoreCase(choice)) {
                    return true;
                }
            }
        }
        return false;
    }

    public boolean isName() {
        return kind == Kind.WORD || kind == Kind.QUOTED_NAME;
    }

    public boolean isEnd() {
        return kind == Kind.END;
    }

    public String lowerCase() {
        return text.toLowerCase(Locale.ROOT);
    }

    /** How it changes the depth of parentheses. */
    public int nesting() {
        return is("(") ? 1 : is(")") ? -1 : 0;
    }
}
