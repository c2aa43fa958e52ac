package dev.featwright.runtime.internal.sql;

import dev.featwright.runtime.Stage;
import dev.featwright.runtime.internal.Failure;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;

/** The outermost level of one query: its tokens, without semicolons and without what stands in parentheses. */
final class Outline {

    private static final Set<String> LOCKING = Set.of("for update", "for share", "lock in");

    private record Token(String text, int start, int end) {}

    private final String text;
    private final List<Token> tokens;

    private Outline(String text, List<Token> tokens) {
        this.text = text;
        this.tokens = tokens;
    }

    /** Parentheses around the whole query are dropped, as they would hide its ORDER BY. */
    static Outline of(String text, Syntax syntax) {
        SqlScanner scanner = new SqlScanner(text, syntax);
        List<Token> tokens = new ArrayList<>();
        int depth = 0;
        boolean ended = false;
        for (String token = scanner.next(); token != null; token = scanner.next()) {
            if (token.equals(";")) {
                ended = true;
                continue;
            }
            if (ended) {
                throw new Failure(Stage.PLAN, "The source must be one query, but more follows its semicolon.");
            }
            depth -= token.equals(")") ? 1 : 0;
            if (depth < 0) {
                throw new Failure(Stage.PLAN, "The source closes a parenthesis that it never opened.");
            }
            if (depth == 0) {
                tokens.add(new Token(token, scanner.tokenStart(), scanner.tokenEnd()));
            }
            depth += token.equals("(") ? 1 : 0;
        }
        if (depth > 0) {
            throw new Failure(Stage.PLAN, "The source opens a parenthesis that it never closes.");
        }
        return tokens.size() == 2 && tokens.get(0).text.equals("(")
                ? of(text.substring(tokens.get(0).end, tokens.get(1).start), syntax)
                : new Outline(text, tokens);
    }

    String firstToken() {
        return token(0);
    }

    /** The text up to the end of the last token. */
    String query() {
        return tokens.isEmpty() ? "" : text.substring(0, tokens.get(tokens.size() - 1).end);
    }

    /** The same without the comments that lead it. */
    String code() {
        return tokens.isEmpty() ? "" : query().substring(tokens.get(0).start);
    }

    boolean isOrdered() {
        return places().anyMatch(at -> pair(at).equals("order by"));
    }

    boolean isLimited() {
        return places().anyMatch(at -> token(at).equals("limit") || token(at).equals("fetch"));
    }

    /** A limit comes last, but for a locking clause. After {@code OFFSET n ROWS} it has another spelling. */
    String withLimit(long rows) {
        OptionalInt locking = places().filter(at -> LOCKING.contains(pair(at))).findFirst();
        String query = query();
        int end = locking.isPresent() ? tokens.get(locking.getAsInt()).start : query.length();
        boolean offset = places().anyMatch(
                        at -> token(at).equals("offset") && token(at + 2).matches("rows?"));
        String limit = offset ? "FETCH FIRST " + rows + " ROWS ONLY" : "LIMIT " + rows;
        return (query.substring(0, end) + "\n" + limit + " " + query.substring(end)).stripTrailing();
    }

    /** Where a keyword may stand: after a dot, any word is a name. */
    private IntStream places() {
        return IntStream.range(1, tokens.size()).filter(at -> !token(at - 1).equals("."));
    }

    private String pair(int at) {
        return token(at) + " " + token(at + 1);
    }

    private String token(int at) {
        return at < tokens.size() ? tokens.get(at).text : "";
    }
}
