package dev.featwright.runtime.internal.db.sqlite;

import dev.featwright.runtime.Dialect;
import dev.featwright.runtime.internal.db.Backend;
import dev.featwright.runtime.internal.db.Protocol;
import dev.featwright.runtime.internal.sql.Syntax;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/** Puts SQLite's parts together. */
public final class Sqlite {

    static final Syntax SYNTAX = new Syntax(
            '"',
            UnaryOperator.identity(),
            Syntax::lowerCase,
            Pattern.compile("'[^']*+'|\"[^\"]*+\"|`[^`]*+`|\\[[^\\]]*+]"),
            Pattern.compile("--[^\\n]*+"),
            1);

    public static final Backend BACKEND = new Backend(
            Dialect.SQLITE,
            SYNTAX,
            new SqliteCatalogue(),
            new SqliteMender(),
            new SqliteScopes(),
            new SqliteReader(),
            new SqliteBinder(),
            Protocol.STANDARD,
            SqliteLoader::new,
            new Backend.BookTypes("TEXT", "BLOB", ""),
            // The writer's lock is that of the whole database.
            Optional.empty());

    private Sqlite() {}
}
