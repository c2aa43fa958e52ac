package dev.featwright.cli.internal.db;

import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Locale;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.sql.DataSource;

/** Tables by the names that a user types. */
public final class Tables {

    private static final String ONE_NAME = "([\\p{L}\\p{M}\\p{N}_$]+|\"[^\"]+\"|`[^`]+`)";
    private static final Pattern NAME = Pattern.compile(ONE_NAME + "(\\." + ONE_NAME + ")?");
    private static final Pattern PART = Pattern.compile("[\"`]([^\"`]+)[\"`]|([^.]+)");

    private Tables() {}

    public static boolean isName(String text) {
        return NAME.matcher(text).matches();
    }

    /** Each part is quoted, as a run quotes it, so that a table may be called {@code order}. */
    public static String selectAll(Connection connection, String table) throws SQLException {
        DatabaseMetaData database = connection.getMetaData();
        String quote = database.getIdentifierQuoteString();
        boolean lower = database.storesLowerCaseIdentifiers();
        boolean upper = database.storesUpperCaseIdentifiers();
        UnaryOperator<String> fold =
                name -> lower ? name.toLowerCase(Locale.ROOT) : upper ? name.toUpperCase(Locale.ROOT) : name;
        return PART.matcher(table)
                .results()
                .map(part -> part.group(1) != null ? part.group(1) : fold.apply(part.group(2)))
                .map(part -> quote + part.replace(quote, quote + quote) + quote)
                .collect(Collectors.joining(".", "SELECT * FROM ", ""));
    }

    /** The database's reason why it cannot read a table, if it has one. */
    public static Optional<String> whyUnreadable(DataSource database, String table) {
        try (Connection connection = database.getConnection();
                Statement statement = connection.createStatement()) {
            statement.execute(selectAll(connection, table) + " WHERE 1 = 0");
            return Optional.empty();
        } catch (SQLException e) {
            return Optional.of(String.valueOf(e.getMessage()));
        }
    }
}
