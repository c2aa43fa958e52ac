package dev.featwright.runtime.internal.db.postgresql;

import dev.featwright.runtime.Dialect;
import dev.featwright.runtime.internal.db.Backend;
import dev.featwright.runtime.internal.db.Staging;
import dev.featwright.runtime.internal.sql.Syntax;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/** Puts PostgreSQL's parts together. */
public final class Postgres {

    static final Syntax SYNTAX = new Syntax(
            '"',
            Postgres::foldAscii,
            UnaryOperator.identity(),
            Pattern.compile(
                    "[eE]'(?:[^'\\\\]++|\\\\.|'')*+'|'[^']*+'|\"[^\"]*+\"|(\\$(?:[\\p{L}_][\\p{L}\\p{N}_]*+)?\\$).*?\\1",
                    Pattern.DOTALL),
            Pattern.compile("--[^\\n\\r]*+"),
            Integer.MAX_VALUE);

    public static final Backend BACKEND = new Backend(
            Dialect.POSTGRESQL,
            SYNTAX,
            new PostgresCatalogue(),
            new PostgresMender(),
            new PostgresScopes(),
            new PostgresReader(),
            new PostgresBinder(),
            new PostgresProtocol(),
            // A lambda, so that the driver's classes are not needed until they are used.
            (session, sql, table) -> CopyLoader.open(session, sql, table),
            new Backend.BookTypes("TEXT", "BYTEA", ""),
            Optional.of(
                    new Staging(List.of(PostgresSql.CREATE_STAGE, PostgresSql.UNCOMPRESS_STAGE), PostgresSql.STAGE)));

    private Postgres() {}

    private static String foldAscii(String name) {
        StringBuilder folded = new StringBuilder();
        name.chars().forEach(c -> folded.append((char) (c < 128 ? Character.toLowerCase(c) : c)));
        return folded.toString();
    }
}
