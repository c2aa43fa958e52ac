package dev.featwright.conformance.pipeline;

import static dev.featwright.conformance.support.Failures.failureOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.featwright.conformance.support.Db;
import dev.featwright.conformance.support.Item;
import dev.featwright.conformance.support.ItemFeatureDao;
import dev.featwright.conformance.support.ItemFeatureSet;
import dev.featwright.conformance.support.ItemFeatures;
import dev.featwright.conformance.support.OnEveryDatabase;
import dev.featwright.runtime.FeatwrightException;
import dev.featwright.runtime.Pipeline;
import dev.featwright.runtime.Stage;
import dev.featwright.testservers.Engine;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.util.List;
import java.util.Locale;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UnreachableDatabaseTest {

    private static final String PASSWORD = "tr0ub4dor";

    @ParameterizedTest
    @CsvSource({
        "jdbc:postgresql://%s/shop?user=me&password=%s, refused",
        "jdbc:mariadb://%s/shop?user=me&password=%s, refused",
        "jdbc:mysql://%s/shop?user=me&password=%s, link failure",
        "jdbc:misspelt://%s/shop?user=me&password=%s, No suitable driver",
        "jdbc:misspelt://me:%2$s@%1$s/shop, No suitable driver"
    })
    void namesTheCauseAndNeverThePassword(String form, String cause) throws IOException {
        // Bound and never listening: the port is closed, and nothing else can take it meanwhile.
        try (Socket closed = new Socket()) {
            closed.bind(new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), 0));
            String url = String.format(Locale.ROOT, form, "127.0.0.1:" + closed.getLocalPort(), PASSWORD);
            Pipeline<Item, ItemFeatures, ItemFeatureDao> pipeline = ItemFeatureSet.on(Jdbi.create(url));

            for (ThrowingCallable call : List.<ThrowingCallable>of(
                    pipeline::run, pipeline::plan, () -> pipeline.dao().find(1))) {
                FeatwrightException failure = failureOf(Stage.CONNECT, call);

                assertThat(failure).hasMessageContainingAll("Could not connect", cause);
                assertThat(failure.report().dialect()).isNull();
                assertThat(everythingIn(failure)).doesNotContain(PASSWORD);
            }
        }
    }

    @OnEveryDatabase(only = {Engine.POSTGRESQL, Engine.MARIADB, Engine.MYSQL})
    void aWrongPasswordIsNotRepeated(Db db) {
        String url = db.database()
                .url()
                .replaceFirst("user=[^&]*", "user=stranger")
                .replaceFirst("password=[^&]*", "password=" + PASSWORD);

        FeatwrightException failure = failureOf(Stage.CONNECT, ItemFeatureSet.on(db.dataSource(url))::run);

        assertThat(failure).hasMessageContaining("stranger");
        assertThat(everythingIn(failure)).doesNotContain(PASSWORD);
    }

    private static String everythingIn(FeatwrightException failure) {
        StringWriter text = new StringWriter();
        failure.printStackTrace(new PrintWriter(text));
        return text.toString() + failure.report() + failure.report().sql();
    }
}
