package dev.featwright.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.featwright.testservers.Engine;
import dev.featwright.testservers.TestDatabase;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PasswordTest {

    private static final String SECRET = "hunter2-9f";

    @TempDir
    Path folder;

    @Test
    void comesFromTheEnvironment() {
        try (TestDatabase database = Shop.database(Engine.POSTGRESQL)) {
            Matcher inUrl = Pattern.compile("&password=([^&]+)").matcher(database.url());
            assumeTrue(inUrl.find(), "The server takes no password.");
            String password = inUrl.group(1);
            String url = inUrl.replaceFirst("");
            new Shop(folder, database.url()).createRawOrders();

            Outcome right = Outcome.in(Map.of("FEATWRIGHT_PASSWORD", password), "run", "Order", "--url", url, "--json");
            Outcome wrong = Outcome.in(Map.of("FEATWRIGHT_PASSWORD", SECRET), "run", "Order", "--url", url);

            assertThat(right.done()).contains("\"inserted\":2").doesNotContain(password);
            assertThat(wrong.failed())
                    .contains("authentication failed", "FEATWRIGHT_PASSWORD")
                    .doesNotContain(SECRET);
            Object[] fromThere = {"run", "Order", "--url", new Shop(folder).url(), "--from-url", url, "--json"};
            assertThat(Outcome.in(Map.of("FEATWRIGHT_PASSWORD", password), fromThere)
                            .out())
                    .as("one database's password does not go to the other")
                    .contains("error", "FEATWRIGHT_FROM_PASSWORD");
            assertThat(Outcome.in(Map.of("FEATWRIGHT_FROM_PASSWORD", password), fromThere)
                            .done())
                    .contains("\"inserted\":2")
                    .doesNotContain(password);
            assertThat(Outcome.of("status", "Order", "--url", url).failed()).contains("FEATWRIGHT_PASSWORD");
            assertThat(Outcome.of("status", "Order", "--url", database.url(), "--json")
                            .done())
                    .doesNotContain(password);
        }
    }

    @Test
    void oneInKafkasLoginIsKnownWithoutItsQuotes() {
        Map<String, String> login =
                Map.of("FEATWRIGHT_KAFKA_SASL_JAAS_CONFIG", "Login required password=\"" + SECRET + "\";");

        assertThat(Outcome.in(login, "run", "Order", "--limit", SECRET).misused())
                .contains("***")
                .doesNotContain(SECRET);
    }

    /** Each is refused before any connection is tried. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "run Order --password %s",
                "run Order --from-password %s",
                "run Order --password=%s",
                "run Order --debug --url jdbc:unknown:shop?password=%s",
                "run Order --debug --url postgres://me:%s@127.0.0.1/shop",
                "run Order --debug --url jdbc:sqlite::memory: jdbc:unknown:shop?user=me&password=%s",
                "run Order --limit jdbc:unknown:shop?password=%s --json",
                "run Order --url jdbc:sqlite::memory: --to http://127.0.0.1/orders.txt?sv=1&sig=%s",
                "run Order --url jdbc:sqlite::memory: --to=http://127.0.0.1/orders?X-Amz-Signature=%s --json",
                "infer orders.csv http://127.0.0.1/orders.csv?key=%s",
                "jdbc:unknown:shop?password=%s"
            })
    void isInNoMessage(String line) {
        Outcome outcome = Outcome.of((Object[]) line.formatted(SECRET).split(" ", -1));

        assertThat(outcome.exitCode()).isEqualTo(2);
        assertThat(outcome.out() + outcome.err()).isNotBlank().doesNotContain(SECRET);
    }
}
