package dev.featwright.runtime.internal.db;

import dev.featwright.runtime.Dialect;
import dev.featwright.runtime.internal.sql.Syntax;
import java.util.Optional;

/** Everything that differs between databases. No other code asks which one it is on. */
public record Backend(
        Dialect dialect,
        Syntax syntax,
        Catalogue catalogue,
        Mender mender,
        Scopes scopes,
        Reader reader,

        Binder binder,
        Protocol protocol,
        Loader.Factory loaders,
        BookTypes bookTypes,
        Optional<Staging> staging) {

    /** What the DDL of the bookkeeping tables cannot spell in one way for all. */
    public record BookTypes(String text, String bytes, String tableOptions) {}
}
