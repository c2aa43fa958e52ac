package dev.featwright.runtime.internal.books;

import dev.featwright.runtime.internal.db.Backend;
import dev.featwright.runtime.internal.db.Home;
import dev.featwright.runtime.internal.db.Scopes;
import dev.featwright.runtime.internal.sql.Placeholders;
import dev.featwright.runtime.internal.sql.Sql;
import dev.featwright.runtime.internal.sql.Syntax;
import dev.featwright.runtime.internal.sql.TableName;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where one feature table's bookkeeping is. */
public record Shelf(TableName table, Backend backend) {

    public static boolean existsIn(Home home) {
        return BookSql.TABLES.stream().allMatch(entry -> home.has(entry.getKey()));
    }

    /** In lower case, since some databases take two spellings for one table. */
    public String key() {
        return Syntax.lowerCase(table.name());
    }

    public Scopes.Lock lock(Duration wait) {
        return new Scopes.Lock(backend.syntax().quote(table.sibling("featwright_tables")), key(), Books.FORMAT, wait);
    }

    public String text(BookSql statement) {
        return Placeholders.fill(
                statement.text(),
                Map.of(
                        "schema", backend.syntax().qualifier(table),
                        "text", backend.bookTypes().text(),
                        "options", backend.bookTypes().tableOptions()));
    }

    /** A statement whose first parameter is the table's key. */
    public Sql sql(BookSql statement, @Nullable Object... more) {
        return Sql.of(
                text(statement),
                Stream.concat(Stream.of(key()), Arrays.stream(more)).toArray());
    }

    /** An exception's message may hold what SQL text cannot. */
    static String storable(String text) {
        return new String(text.replace('\0', '?').getBytes(StandardCharsets.UTF_8), StandardCharsets.UTF_8);
    }
}
