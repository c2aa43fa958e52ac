package dev.featwright.processor.read.query;

import java.util.List;
import java.util.Optional;

/** The few rules of syntax that all four dialects share without exception. */
final class Grammar {

    private static final int LONGEST_EXCERPT = 30;

    private static final String[] AFTER_A_STAR = {
        "from",
        "into",
        "where",
        "group",
        "having",
        "window",
        "order",
        "limit",
        "offset",
        "fetch",
        "for",
        "union",
        "except",
        "intersect",
        "minus",
        "as",
        "is",
        "in",
        "not",
        "isnull",
        "notnull",
        "lock"
    };

    private Grammar() {}

    static Optional<Flaw> unbalanced(List<Token> tokens) {
        Token last = Token.at(tokens, tokens.size() - 1);
        if (last.kind() == Token.Kind.UNCLOSED) {
            String line = last.text().lines().findFirst().orElse("");
            return flaw("the quote that opens " + line.substring(0, Math.min(line.length(), LONGEST_EXCERPT))
                    + " is never closed");
        }
        int depth = 0;
        for (Token token : tokens) {
            depth += token.nesting();
            if (depth < 0) {
                return flaw("it closes a parenthesis that it never opened");
            }
        }
        return depth > 0 ? flaw("a parenthesis is never closed") : Optional.empty();
    }

    static Optional<Flaw> misplaced(List<Token> tokens) {
        boolean afterFrom = false;
        for (int i = 0; i < tokens.size(); i++) {
            Token token = tokens.get(i);
            Token next = Token.at(tokens, i + 1);
            if (token.kind() == Token.Kind.WORD && !isKeyword(tokens, i)) {
                continue;
            }
            if (cannotBeFollowed(tokens, i, afterFrom)) {
                return flaw(
                        next.isEnd()
                                ? "it ends with \"" + token.text() + "\""
                                : "\"" + next.text() + "\" cannot follow \"" + token.text() + "\"");
            }
            afterFrom |= token.is("from");
        }
        return Optional.empty();
    }

    /** Even a reserved word is a name beside a dot, after AS, or as a variable. */
    static boolean isKeyword(List<Token> tokens, int index) {
        return !Token.at(tokens, index - 1).is(".", "as", "@", ":")
                && !Token.at(tokens, index + 1).is(".");
    }

    private static boolean cannotBeFollowed(List<Token> tokens, int index, boolean afterFrom) {
        Token before = Token.at(tokens, index - 1);
        Token token = tokens.get(index);
        Token next = Token.at(tokens, index + 1);
        boolean nothingFollows = next.isEnd()
                || next.is(")")
                || (next.is("from", "where", "group", "order")
                        && !Token.at(tokens, index + 2).is("."));
        if (token.is(",")) {
            return nothingFollows || next.is(",");
        } else if (token.is("from", "=")) {
            return nothingFollows;
        } else if (token.is("where")) {
            return nothingFollows || next.is("and", "or");
        } else if (token.is("and", "or", "on", "join")) {
            // In a select list PostgreSQL takes these as labels.
            return afterFrom && next.isEnd();
        } else if (token.is("by")) {
            return before.is("order", "group") && nothingFollows;
        } else if (token.is("order", "group")) {
            return next.isName() && !next.is("by") && !before.is("exclude");
        }
        return token.is("*") && before.is("select") && next.kind() == Token.Kind.WORD && !next.is(AFTER_A_STAR);
    }

    private static Optional<Flaw> flaw(String detail) {
        return new Flaw(Flaw.Kind.SYNTAX, detail).found();
    }
}
