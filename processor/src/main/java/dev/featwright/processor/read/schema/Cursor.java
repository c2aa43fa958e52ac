package dev.featwright.processor.read.schema;

import dev.featwright.processor.read.query.Token;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;

/** A place in one statement, or in a part of one. */
final class Cursor {

    /** Thrown where a statement takes a form that is not followed. */
    static final class NotFollowed extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }

    private final List<Token> tokens;
    private int at;

    Cursor(List<Token> tokens) {
        this.tokens = tokens;
    }

    Token peek() {
        return peek(0);
    }

    Token peek(int ahead) {
        return Token.at(tokens, at + ahead);
    }

    List<Token> rest() {
        return tokens.subList(at, tokens.size());
    }

    /** Steps over these keywords if they all come next. */
    boolean take(String... phrase) {
        for (int i = 0; i < phrase.length; i++) {
            if (!peek(i).is(phrase[i])) {
                return false;
            }
        }
        at += phrase.length;
        return true;
    }

    /** Steps past the first place, outside parentheses, where these keywords stand. */
    boolean seek(String... phrase) {
        int start = at;
        for (int depth = 0; at < tokens.size(); depth += tokens.get(at++).nesting()) {
            if (depth == 0 && take(phrase)) {
                return true;
            }
        }
        at = start;
        return false;
    }

    /** Whether these keywords stand further on, outside parentheses. */
    boolean has(String... phrase) {
        return new Cursor(rest()).seek(phrase);
    }

    /** SQLite takes a string for a name. */
    String name() {
        if (!peek().isName() && peek().kind() != Token.Kind.STRING) {
            throw new NotFollowed();
        }
        return tokens.get(at++).text();
    }

    String tableName() {
        StringBuilder name = new StringBuilder(name());
        while (take(".")) {
            name.append('.').append(name());
        }
        return name.toString().toLowerCase(Locale.ROOT);
    }

    /** The comma-separated parts of the parentheses that come next. */
    List<Cursor> group() {
        if (!take("(")) {
            throw new NotFollowed();
        }
        int start = at;
        if (!seek(")")) {
            throw new NotFollowed();
        }
        return new Cursor(tokens.subList(start, at - 1)).split(",");
    }

    /** What is left, cut at a mark. Parentheses shield a comma, but not a semicolon. */
    List<Cursor> split(String mark) {
        List<Cursor> parts = new ArrayList<>();
        int start = at;
        int depth = 0;
        for (int i = at; i <= tokens.size(); i++) {
            Token token = Token.at(tokens, i);
            depth += token.is("[") ? 1 : token.is("]") ? -1 : token.nesting();
            if (token.isEnd() || (token.is(mark) && (depth == 0 || mark.equals(";")))) {
                if (i > start) {
                    parts.add(new Cursor(tokens.subList(start, i)));
                }
                start = i + 1;
            }
        }
        return parts;
    }

    /** Every word of the whole statement, with those in its strings. */
    Set<String> words() {
        return Token.words(tokens.stream().map(Token::text).collect(Collectors.joining(" ")));
    }
}
