package dev.featwright.runtime.internal.sql;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Splits SQL into words, literals and marks, and steps over comments. It knows no grammar. */
final class SqlScanner {

    private static final Pattern WORD_OR_MARK = Pattern.compile("[\\p{L}\\p{M}\\p{N}_$]++|.", Pattern.DOTALL);

    private final String text;
    private final Syntax syntax;
    private int start;
    private int at;

    SqlScanner(String text, Syntax syntax) {
        this.text = text;
        this.syntax = syntax;
    }

    /** The next token in lower case, or null at the end. */
    @Nullable
    String next() {
        while (at < text.length()) {
            start = at;
            if (Character.isWhitespace(text.charAt(at))) {
                at++;
            } else if (skip(syntax.opaque())) {
                return text.substring(start, at);
            } else if (!skip(syntax.lineComment()) && !skipBlockComment() && skip(WORD_OR_MARK)) {
                return Syntax.lowerCase(text.substring(start, at));
            }
        }
        return null;
    }

    int tokenStart() {
        return start;
    }

    int tokenEnd() {
        return at;
    }

    private boolean skip(Pattern pattern) {
        Matcher matcher = pattern.matcher(text).region(at, text.length());
        if (!matcher.lookingAt()) {
            return false;
        }
        at = matcher.end();
        return true;
    }

    private boolean skipBlockComment() {
        if (!text.startsWith("/*", at)) {
            return false;
        }
        at += 2;
        for (int depth = 1; depth > 0 && at < text.length(); ) {
            if (text.startsWith("*/", at)) {
                depth--;
                at += 2;
            } else if (depth < syntax.commentDepth() && text.startsWith("/*", at)) {
                depth++;
                at += 2;
            } else {
                at++;
            }
        }
        return true;
    }
}
