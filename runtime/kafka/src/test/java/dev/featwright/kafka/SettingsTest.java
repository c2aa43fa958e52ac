package dev.featwright.kafka;

import static dev.featwright.kafka.Topic.BROKER;
import static dev.featwright.kafka.Topic.KAFKA;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.featwright.runtime.TransferException;
import dev.featwright.streams.Flow;
import dev.featwright.testservers.LocalKafka;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Map;
import java.util.Properties;
import org.apache.kafka.clients.producer.ProducerRecord;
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
    void readsAndSendsBadEventsOverTls() {
        Topic topic = Topic.create(1);
        Topic errors = Topic.create(1);
        Topic.send(new ProducerRecord<>(topic.name(), "no JSON")).join();
        topic.deposit(0, 1);
        Kafka kafka = overTls()
                .property("ssl.truststore.type", "PKCS12")
                .property("ssl.truststore.location", BROKER.keyStore().toString())
                .property("ssl.truststore.password", BROKER.password());

        try (Flow flow =
                totals.ingestion().errorsTo(kafka.errorTopic(errors.name())).start(kafka.topic(topic.name()))) {
            totals.await(flow, Map.of("p0", 1L));
            assertThat(Topic.soon().until(errors::values, all -> !all.isEmpty()))
                    .containsExactly("no JSON");
        }
    }

    @Test
    void aCertificateThatIsNotTrustedEndsTheStart() {
        assertRefused(() -> totals.start(overTls().topic("any")), "SSL handshake failed");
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

    private static Kafka overTls() {
        return login(BROKER.tlsAddress(), "SASL_SSL", '"' + BROKER.password() + '"');
    }

    private static Kafka login(String password) {
        return login(BROKER.saslAddress(), "SASL_PLAINTEXT", password);
    }

    private static Kafka login(String address, String protocol, String password) {
        return Kafka.at(address)
                .property("security.protocol", protocol)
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
