package dev.featwright.processor.read.query;

import dev.featwright.processor.model.Dialect;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Splits SQL into tokens by one dialect's rules for quotes and comments. It accepts any text. */
public final class Lexer {

    private static final Pattern DOLLAR_QUOTE = Pattern.compile("\\$(?:[\\p{L}_][\\p{L}\\p{N}_]*+)?\\$");

    private final String sql;
    private final Dialect dialect;
    private final boolean mysqlFamily;
    private final List<Token> tokens = new ArrayList<>();
    private int at;
    private boolean spaced = true;

    private Lexer(String sql, Dialect dialect) {
        this.sql = sql;
        this.dialect = dialect;
        this.mysqlFamily = dialect == Dialect.MARIADB || dialect == Dialect.MYSQL;
    }

    public static List<Token> read(String sql, Dialect dialect) {
        Lexer lexer = new Lexer(sql, dialect);
        while (lexer.at < sql.length()) {
            lexer.step();
        }
        return lexer.tokens;
    }

    private void step() {
        char first = sql.charAt(at);
        if (Character.isWhitespace(first) || first == '\uFEFF') {
            at++;
            spaced = true;
        } else if (startsLineComment()) {
            while (at < sql.length() && !endsLine(sql.charAt(at))) {
                at++;
            }
        } else if (sql.startsWith("/*", at)) {
            blockComment();
        } else if (first == '\'') {
            quoted(Token.Kind.STRING, first, mysqlFamily);
        } else if (first == '"' || first == '`') {
            quoted(Token.Kind.QUOTED_NAME, first, mysqlFamily && first == '"');
        } else if (first == '[' && dialect == Dialect.SQLITE) {
            enclosed(Token.Kind.QUOTED_NAME, 1, "]");
        } else if (dialect != Dialect.POSTGRESQL || !postgresString(first)) {
            wordOrMark();
        }
    }

    private boolean endsLine(char character) {
        return character == '\n' || (character == '\r' && dialect == Dialect.POSTGRESQL);
    }

    private boolean startsLineComment() {
        if (sql.startsWith("--", at)) {
            return !mysqlFamily || at + 2 == sql.length() || Character.isWhitespace(sql.charAt(at + 2));
        }
        return mysqlFamily && sql.charAt(at) == '#';
    }

    private void blockComment() {
        if (mysqlFamily && (sql.startsWith("/*!", at) || sql.startsWith("/*M!", at))) {
            enclosed(Token.Kind.HIDDEN_CODE, 3, "*/");
            return;
        }
        at += 2;
        for (int depth = 1; depth > 0 && at < sql.length(); ) {
            int change =
                    sql.startsWith("*/", at) ? -1 : dialect == Dialect.POSTGRESQL && sql.startsWith("/*", at) ? 1 : 0;
            depth += change;
            at += change == 0 ? 1 : 2;
        }
        spaced = true;
    }

    private boolean postgresString(char first) {
        if ((first == 'e' || first == 'E') && sql.startsWith("'", at + 1)) {
            at++;
            quoted(Token.Kind.STRING, '\'', true);
            return true;
        }
        if (first == '$') {
            Matcher tag = DOLLAR_QUOTE.matcher(sql).region(at, sql.length());
            if (tag.lookingAt()) {
                enclosed(Token.Kind.STRING, tag.group().length(), tag.group());
                return true;
            }
        }
        return false;
    }

    private void quoted(Token.Kind kind, char quote, boolean backslashEscapes) {
        StringBuilder text = new StringBuilder();
        for (int i = at + 1; i < sql.length(); i++) {
            char character = sql.charAt(i);
            boolean hasNext = i + 1 < sql.length();
            if (hasNext && (character == quote ? sql.charAt(i + 1) == quote : character == '\\' && backslashEscapes)) {
                text.append(sql.charAt(++i));
            } else if (character == quote) {
                add(kind, text.toString(), i + 1);
                return;
            } else {
                text.append(character);
            }
        }
        add(Token.Kind.UNCLOSED, sql.substring(at), sql.length());
    }

    private void enclosed(Token.Kind kind, int openingLength, String closing) {
        int end = sql.indexOf(closing, at + openingLength);
        if (end < 0) {
            add(Token.Kind.UNCLOSED, sql.substring(at), sql.length());
        } else {
            add(kind, sql.substring(at + openingLength, end), end + closing.length());
        }
    }

    private void wordOrMark() {
        int end = at;
        while (end < sql.length() && isInWord(sql.charAt(end))) {
            end++;
        }
        Token.Kind kind = end == at ? Token.Kind.MARK : Token.Kind.WORD;
        end = Math.max(end, at + 1);
        add(kind, sql.substring(at, end), end);
    }

    private static boolean isInWord(char character) {
        return Character.isLetterOrDigit(character)
                || character == '_'
                || character == '$'
                || (character > 127 && !Character.isWhitespace(character));
    }

    private void add(Token.Kind kind, String text, int end) {
        tokens.add(new Token(kind, text, spaced));
        spaced = false;
        at = end;
    }
}
