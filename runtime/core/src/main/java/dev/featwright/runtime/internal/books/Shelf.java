package dev.featwright.runtime.internal.books;

import dev.featwright.runtime.internal.Memo;
import dev.featwright.runtime.internal.connect.Secrets;
import dev.featwright.runtime.internal.db.Backend;
import dev.featwright.runtime.internal.db.Home;
import dev.featwright.runtime.internal.db.Scopes;
import dev.featwright.runtime.internal.sql.Placeholders;
import dev.featwright.runtime.internal.sql.Sql;
import dev.featwright.runtime.internal.sql.Syntax;
import dev.featwright.runtime.internal.sql.TableName;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Where one feature table's bookkeeping is. */
public final class Shelf {
    private static final int CAUSE_CHARS = 2_000;

    private final TableName table;
    private final Backend backend;
    private final String key;
    private final String registry;
    private final Memo<BookSql, String> texts = new Memo<>();

    public Shelf(TableName table, Backend backend) {
        this.table = table;
        this.backend = backend;
        this.key = Syntax.lowerCase(table.name());
        this.registry = backend.syntax().quote(table.sibling("featwright_tables"));
    }

    public static boolean existsIn(Home home) {
        for (Map.Entry<String, BookSql> entry : BookSql.TABLES) {
            if (!home.has(entry.getKey())) {
                return false;
            }
        }
        return true;
    }

    public TableName table() {
        return table;
    }

    public Backend backend() {
        return backend;
    }

    /** In lower case, since some databases take two spellings for one table. */
    public String key() {
        return key;
    }

    public Scopes.Lock lock(Duration wait) {
        return new Scopes.Lock(registry, key, Books.FORMAT, wait);
    }

    public String text(BookSql statement) {
        return texts.get(
                statement,
                () -> Placeholders.fill(
                        statement.text(),
                        Map.of(
                                "schema",
                                backend.syntax().qualifier(table),
                                "table",
                                backend.syntax().quote(table),
                                "text",
                                backend.bookTypes().text(),
                                "bytes",
                                backend.bookTypes().bytes(),
                                "options",
                                backend.bookTypes().tableOptions())));
    }

    /** A statement whose first parameter is the table's key. */
    public Sql sql(BookSql statement, @Nullable Object... more) {
        @Nullable Object[] parameters = new Object[1 + more.length];
        parameters[0] = key;
        System.arraycopy(more, 0, parameters, 1, more.length);
        return Sql.of(text(statement), parameters);
    }

    /** An exception's message may hold what SQL text cannot. */
    public static String storable(String text) {
        return new String(text.replace('\0', '?').getBytes(StandardCharsets.UTF_8), StandardCharsets.UTF_8);
    }

    /** An exception may quote a password, or a value that is too large for one statement. */
    public static String storableCause(String cause) {
        String clean = Secrets.redactIfLogin(cause);
        return storable(clean.length() > CAUSE_CHARS ? clean.substring(0, CAUSE_CHARS) + "..." : clean);
    }
}
