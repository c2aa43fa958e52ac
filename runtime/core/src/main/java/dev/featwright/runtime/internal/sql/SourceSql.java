package dev.featwright.runtime.internal.sql;

import dev.featwright.runtime.Stage;
import dev.featwright.runtime.internal.Failure;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The user's query or table, ready to stand in a FROM clause. A query's text is never changed, but for the semicolons
 * and comments that trail it.
 *
 * @param relation a quoted table name, or a query in parentheses
 * @param ordered whether the query ends in ORDER BY
 * @param limited whether the query has a LIMIT or the like of its own
 */
public record SourceSql(String relation, List<@Nullable Object> parameters, boolean ordered, boolean limited) {

    private static final Set<String> QUERY_STARTS = Set.of("select", "with", "values", "table", "(");
    private static final Set<String> LIMITS = Set.of("limit", "fetch");

    public static SourceSql of(Sql source, Syntax syntax) {
        String text = source.text();
        SqlScanner scanner = new SqlScanner(text, syntax);
        String first = "";
        String previous = "";
        int start = 0;
        int end = 0;
        int depth = 0;
        boolean ended = false;
        boolean ordered = false;
        boolean limited = false;
        for (String token = scanner.next(); token != null; previous = token, token = scanner.next()) {
            if (token.equals(";")) {
                ended = true;
                continue;
            }
            if (ended) {
                throw new Failure(Stage.PLAN, "The source must be one query, but more follows its semicolon.");
            }
            if (first.isEmpty()) {
                first = token;
                start = scanner.tokenStart();
            }
            end = scanner.tokenEnd();
            depth += token.equals("(") ? 1 : token.equals(")") ? -1 : 0;
            if (depth < 0) {
                throw new Failure(Stage.PLAN, "The source closes a parenthesis that it never opened.");
            }
            ordered |= depth == 0 && token.equals("by") && previous.equals("order");
            limited |= depth == 0 && LIMITS.contains(token) && !previous.equals(".");
        }
        Optional<TableName> table = TableName.read(text.substring(start, end), syntax);
        if (table.isPresent()) {
            return new SourceSql(syntax.quote(table.get()), source.parameters(), false, false);
        }
        if (!QUERY_STARTS.contains(first)) {
            throw new Failure(
                    Stage.PLAN, "The source must be a table name, or a query that starts with SELECT or WITH.");
        }
        return new SourceSql("(\n" + text.substring(0, end) + "\n)", source.parameters(), ordered, limited);
    }

    /** A query's tokens, without its comments and layout. */
    public static String essence(String text, Syntax syntax) {
        SqlScanner scanner = new SqlScanner(text, syntax);
        return Stream.generate(scanner::next)
                .takeWhile(Objects::nonNull)
                .filter(token -> !token.equals(";"))
                .collect(Collectors.joining(" "));
    }

    public SourceSql withRelation(String other) {
        return new SourceSql(other, parameters, ordered, limited);
    }

    /** The query without its parentheses. */
    public String query() {
        return relation.substring(1, relation.length() - 1).strip();
    }

    /** A statement around this source. */
    public Sql inside(FixedSql statement) {
        return new Sql(statement.fill("source", relation), parameters);
    }
}
