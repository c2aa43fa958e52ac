package dev.featwright.processor.read.query;

import static org.assertj.core.api.Assertions.assertThat;

import dev.featwright.processor.model.Dialect;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class QueryParserTest {

    @Test
    void givesUpOnAHardQueryAndLeavesNoThread() {
        String nested = "(CASE WHEN f(".repeat(6) + "a b c" + ") THEN 1 END)".repeat(6);
        List<Token> tokens = Lexer.read("SELECT " + (nested + ", ").repeat(2_000) + "1", Dialect.POSTGRESQL);

        assertThat(QueryParser.parse(tokens, Duration.ZERO)).isEmpty();
        assertThat(Thread.getAllStackTraces().keySet())
                .noneMatch(thread -> thread.getName().startsWith("featwright"));
    }

    @Test
    void doesNotTryAQueryThatIsNestedTooDeeply() {
        List<Token> tokens = Lexer.read("SELECT " + "(".repeat(5_000) + "1" + ")".repeat(5_000), Dialect.SQLITE);

        assertThat(QueryParser.parse(tokens, QueryParser.PATIENCE)).isEmpty();
    }
}
