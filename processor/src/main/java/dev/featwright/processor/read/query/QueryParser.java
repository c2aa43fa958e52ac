package dev.featwright.processor.read.query;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.regex.Pattern;
import net.sf.jsqlparser.parser.CCJSqlParser;
import net.sf.jsqlparser.parser.CCJSqlParserUtil;
import net.sf.jsqlparser.statement.Statement;
import net.sf.jsqlparser.statement.select.Select;

/** JSqlParser, within bounds. Its failure says nothing about a query: it knows only part of each dialect. */
final class QueryParser {

    static final Duration PATIENCE = Duration.ofSeconds(3);

    /** The parser backtracks, so its time can grow exponentially with depth. */
    private static final int DEEPEST_NESTING = 12;

    private static final Pattern PLAIN_TEXT = Pattern.compile("[\\p{L}\\p{N}_ ]*");

    private QueryParser() {}

    static Optional<Select> parse(List<Token> tokens, Duration patience) {
        int depth = 0;
        for (Token token : tokens) {
            depth += token.nesting();
            if (depth > DEEPEST_NESTING || token.kind() == Token.Kind.HIDDEN_CODE) {
                return Optional.empty();
            }
        }
        return tokens.isEmpty() ? Optional.empty() : parse(standardText(tokens), patience);
    }

    private static Optional<Select> parse(String sql, Duration patience) {
        CCJSqlParser parser = CCJSqlParserUtil.newParser(sql).withAllowComplexParsing(true);
        FutureTask<Optional<Select>> task = new FutureTask<>(() -> {
            Statement statement = parser.Statement();
            boolean readAll = parser.getToken(1).kind == CCJSqlParser.EOF;
            return readAll && statement instanceof Select select ? Optional.of(select) : Optional.empty();
        });
        Thread worker = new Thread(task, "featwright-sql-parser");
        worker.setDaemon(true);
        worker.start();
        try {
            try {
                return task.get(patience.toMillis(), TimeUnit.MILLISECONDS);
            } catch (ExecutionException | TimeoutException e) {
                return Optional.empty();
            } finally {
                parser.interrupted = true;
                worker.join(PATIENCE.toMillis());
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return Optional.empty();
        }
    }

    /** Without comments, and with one kind of quote, so that the parser cannot split the text another way. */
    private static String standardText(List<Token> tokens) {
        StringBuilder sql = new StringBuilder();
        for (Token token : tokens) {
            String text = token.text();
            // Two marks that are no comment in this dialect may be one to the parser.
            boolean apart =
                    token.spaced() || (token.is("-", "/") && sql.toString().endsWith(text));
            sql.append(apart ? " " : "")
                    .append(
                            switch (token.kind()) {
                                case STRING -> "'" + (PLAIN_TEXT.matcher(text).matches() ? text : "?") + "'";
                                case QUOTED_NAME -> '"' + text.replace("\"", "\"\"") + '"';
                                default -> text;
                            });
        }
        return sql.toString();
    }
}
