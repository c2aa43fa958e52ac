package dev.featwright.processor.read.query;

import dev.featwright.processor.model.Dialect;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Finds, from tokens alone, why a source is not one query that only reads. It passes whatever might be valid. */
public final class QueryRules {

    private static final String[] WRITING = {
        "insert", "update", "delete", "merge", "replace", "create", "alter", "drop", "truncate"
    };

    private QueryRules() {}

    public static List<Token> withoutTrailingSemicolons(List<Token> tokens) {
        int end = tokens.size();
        while (Token.at(tokens, end - 1).is(";")) {
            end--;
        }
        return tokens.subList(0, end);
    }

    /** Whether the source is {@code name} or {@code schema.name}. */
    static boolean isTableName(List<Token> tokens) {
        return Token.at(tokens, 0).isName()
                && (tokens.size() == 1
                        || (tokens.size() == 3
                                && tokens.get(1).is(".")
                                && tokens.get(2).isName()));
    }

    /** The first flaw, since what follows it may only look wrong. */
    public static Optional<Flaw> check(List<Token> tokens, Dialect dialect) {
        if (isTableName(tokens) || tokens.stream().anyMatch(token -> token.kind() == Token.Kind.HIDDEN_CODE)) {
            return Optional.empty();
        }
        return Grammar.unbalanced(tokens)
                .or(() -> notOneQuery(tokens))
                .or(() -> writing(tokens))
                .or(() -> parameter(tokens, dialect))
                .or(() -> Grammar.misplaced(tokens));
    }

    private static Optional<Flaw> notOneQuery(List<Token> tokens) {
        if (tokens.isEmpty()) {
            return new Flaw(Flaw.Kind.SYNTAX, "it has no statement").found();
        }
        if (tokens.stream().anyMatch(token -> token.is(";"))) {
            return new Flaw(Flaw.Kind.SEVERAL_STATEMENTS, "").found();
        }
        Token first =
                tokens.stream().filter(token -> !token.is("(")).findFirst().orElse(Token.at(tokens, -1));
        if (first.is(WRITING)) {
            return writes(first);
        }
        return first.is("select", "with", "values", "table")
                ? Optional.empty()
                : new Flaw(Flaw.Kind.NOT_A_QUERY, first.text()).found();
    }

    private static Optional<Flaw> writing(List<Token> tokens) {
        int depth = 0;
        boolean inMainQuery = false;
        for (int i = 0; i < tokens.size(); i++) {
            Token before = Token.at(tokens, i - 1);
            Token token = tokens.get(i);
            depth += token.nesting();
            inMainQuery |= depth == 0 && token.is("select", "values", "table");
            boolean startsCte = before.is("(") && Token.at(tokens, i - 2).is("as", "materialized");
            boolean followsCtes = depth == 0 && !inMainQuery && before.is(")");
            // Some of these words also name functions.
            if ((startsCte || followsCtes)
                    && token.is(WRITING)
                    && Token.at(tokens, i + 1).isName()) {
                return writes(token);
            }
            if (depth == 0 && token.is("into") && Grammar.isKeyword(tokens, i)) {
                return new Flaw(Flaw.Kind.WRITES, "SELECT INTO").found();
            }
        }
        return Optional.empty();
    }

    private static Optional<Flaw> writes(Token verb) {
        return new Flaw(Flaw.Kind.WRITES, verb.text().toUpperCase(Locale.ROOT)).found();
    }

    private static Optional<Flaw> parameter(List<Token> tokens, Dialect dialect) {
        boolean postgres = dialect == Dialect.POSTGRESQL;
        for (int i = 0; i < tokens.size(); i++) {
            Token token = tokens.get(i);
            Token next = Token.at(tokens, i + 1);
            // PostgreSQL's ? is an operator, but only with an operand after it.
            boolean lacksOperand = next.isEnd()
                    || next.is(")", ",", ":", "and", "or", "as", "from", "where", "group", "order", "limit", "offset");
            Token before = Token.at(tokens, i - 1);
            boolean startsOperand = before.is("=", "<", ">", "(", ",")
                    || (before.is("like", "between", "and", "limit", "offset") && Grammar.isKeyword(tokens, i - 1));
            boolean standsAlone = token.spaced() && next.spaced();
            if (token.is("?") && (!postgres || lacksOperand || (startsOperand && standsAlone))) {
                return new Flaw(Flaw.Kind.PARAMETER, "?").found();
            }
            if (token.is(":") && startsOperand && next.kind() == Token.Kind.WORD) {
                return new Flaw(Flaw.Kind.PARAMETER, ":" + next.text()).found();
            }
        }
        return Optional.empty();
    }
}
