package dev.featwright.warehouses;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.featwright.runtime.FeatwrightException;
import dev.featwright.runtime.Source;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SecretsTest {

    private static final String SECRET = "first half/second&half";

    @TempDir
    Path folder;

    static List<Warehouse<?>> warehouses() {
        return List.of(
                Snowflake.account("acme-test").login("etl", SECRET),
                Snowflake.account("acme-test").keyPair("etl", Path.of("key.p8"), SECRET),
                Snowflake.account("acme-test").proxy("proxy.invalid", 8080, "etl", SECRET),
                Snowflake.account("acme-test").property("private_key_base64", SECRET),
                BigQuery.billingProject("acme").property("OAuthPvtKey", SECRET),
                BigQuery.billingProject("acme").property("OAuthAccessToken", SECRET),
                Teradata.host("td.invalid").login("etl", SECRET),
                Teradata.host("td.invalid").property("LOGDATA", SECRET),
                Hive2.host("hive.invalid").login("etl", SECRET),
                Hive2.host("hive.invalid").property("http.header.Authorization", SECRET),
                Hive2.host("hive.invalid").property("http.cookie.session", SECRET),
                Hive2.host("hive.invalid").property("trustStorePassword", SECRET));
    }

    @ParameterizedTest
    @MethodSource("warehouses")
    void aDriverThatRepeatsAllThatItWasGivenLeaksNothing(Warehouse<?> warehouse) {
        Source source = warehouse.source(
                Drivers.answering(call -> {
                    // Without the names, no pattern could tell a secret.
                    String all = call.url().replaceAll(";\\w+=", " ") + " "
                            + call.properties().values();
                    SQLException failure = new SQLException("Login refused: " + all, "28000", new IOException(all));
                    failure.addSuppressed(new IOException(all));
                    throw failure;
                }),
                "visits");

        Throwable failure = catchThrowable(Visit.pipeline(folder).from(source)::run);

        assertThat(failure)
                .isInstanceOf(FeatwrightException.class)
                .hasMessageContainingAll(warehouse.toString(), "Login refused", "***");
        StringWriter trace = new StringWriter();
        failure.printStackTrace(new PrintWriter(trace));
        assertThat(trace + source.name()).contains("IOException").doesNotContain("first", "second");
    }

    @Test
    void aUrlInPlaceOfANameIsRefusedAndNotRepeated() {
        List<Function<String, Warehouse<?>>> options = List.of(
                Snowflake::account,
                text -> Snowflake.account("acme-test").proxy(text, 8080),
                Teradata::host,
                Hive2::host,
                Hive2.host("hive.invalid")::database,
                BigQuery.billingProject("acme")::materializationDataset,
                text -> BigQuery.billingProject("acme").property(text, "value"));

        for (var option : options) {
            for (String text : List.of("etl:hunter2@db", "db/x;password=hunter2", "db?pwd=hunter2", "db,hunter2", "")) {
                assertThatIllegalArgumentException()
                        .isThrownBy(() -> option.apply(text).toString())
                        .withMessageNotContaining("hunter2");
            }
        }
    }

    @Test
    void anUnsetEnvironmentVariableIsNamedByItsProperty() {
        assertThatNullPointerException()
                .isThrownBy(() -> Teradata.host("td.invalid").login("etl", null))
                .withMessage("The value for password is null.");
    }
}
