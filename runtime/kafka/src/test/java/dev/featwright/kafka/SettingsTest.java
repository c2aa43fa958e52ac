package dev.featwright.kafka;

import static dev.featwright.kafka.Topic.BROKER;
import static dev.featwright.kafka.Topic.KAFKA;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.featwright.runtime.TransferException;
import dev.featwright.testservers.LocalKafka;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Map;
import java.util.Properties;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.assertj.core.util.Throwables;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SettingsTest {

    @AutoClose
    private final Totals totals = new Totals();

    @Test
    void logsInWithAPasswordFromAProvider(@TempDir Path folder) throws IOException {
        Path secrets = Files.writeString(folder.resolve("secrets"), "password=" + BROKER.password());
        Properties properties = new Properties();
        properties.put("config.providers", "file");
        properties.put("config.providers.file.class", "org.apache.kafka.common.config.provider.FileConfigProvider");
        properties.put("session.timeout.ms", 20_000);
        properties.put("acks", "all");
        Topic topic = Topic.create(1);
        topic.deposit(0, 1);

        Kafka kafka = login("\"${file:" + secrets + ":password}\"").properties(properties);

        totals.take(kafka.topic(topic.name()), Map.of("p0", 1L));
    }

    @Test
    void aWrongPasswordEndsTheStart() {
        assertRefused(() -> totals.start(login("\"hunter2\"").topic("any")), "refused the login");
    }

    @Test
    void aPasswordThatLacksItsQuotesIsNotShown() {
        assertRefused(() -> totals.start(login("my hunter2").topic("any")), "sasl.jaas.config is missing or malformed");
    }

    @Test
    void refusesWhatIsWrongAtOnce() {
        assertRefused(() -> Kafka.at("me:hunter2@" + BROKER.address()), "sasl.jaas.config");
        assertRefused(() -> Kafka.at(" "), "host:port");
        assertRefused(() -> KAFKA.topic("a,b"), "no name of a Kafka topic");
        assertRefused(() -> KAFKA.errorTopic(""), "no name of a Kafka topic");
        assertRefused(() -> KAFKA.topic("any").group(""), "blank");
        assertRefused(() -> KAFKA.topic("any").startAt(Instant.MAX), "between 1970 and now");
        assertRefused(() -> KAFKA.property("enable.auto.commit", "true"), "It is always false");
        assertRefused(
                () -> totals.start(KAFKA.property("security.protocol", "TLS").topic("any")), "security.protocol");
    }

    private static Kafka login(String password) {
        return Kafka.at(BROKER.saslAddress())
                .property("security.protocol", "SASL_PLAINTEXT")
                .property("sasl.mechanism", "PLAIN")
                .property(
                        "sasl.jaas.config",
                        "org.apache.kafka.common.security.plain.PlainLoginModule required username=\"" + LocalKafka.USER
                                + "\" password=" + password + ";");
    }

    private static void assertRefused(ThrowingCallable call, String reason) {
        assertThatThrownBy(call)
                .isInstanceOf(TransferException.class)
                .hasMessageContaining(reason)
                .satisfies(
                        failure -> assertThat(Throwables.getStackTrace(failure)).doesNotContain("hunter2"));
    }
}
