package dev.featwright.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import com.fasterxml.jackson.databind.JsonNode;
import dev.featwright.testservers.Kinesalite;
import dev.featwright.testservers.LocalKafka;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import software.amazon.awssdk.auth.credentials.AwsBasicCredentials;
import software.amazon.awssdk.auth.credentials.StaticCredentialsProvider;
import software.amazon.awssdk.core.SdkBytes;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.services.kinesis.KinesisClient;

/** Real processes, on a real broker and on an emulator of Kinesis. */
@EnabledOnOs(OS.LINUX)
@Timeout(600)
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class StreamTest {

    private final LocalKafka kafka = LocalKafka.start();
    private final Map<String, Object> client = Map.of("bootstrap.servers", kafka.address());
    private Shop shop;

    StreamTest() throws IOException {}

    @BeforeEach
    void open(@TempDir Path folder) {
        shop = new Shop(folder);
    }

    @AfterAll
    void stopKafka() {
        kafka.close();
    }

    @Test
    void aStopCommitsTheOpenBatchAndTheNextStartGoesOnFromThere() throws Exception {
        createTopics("payments", "payments-bad");
        send("payments", payment(1), "no JSON");
        shop.file(
                "client.properties",
                "security.protocol=SASL_PLAINTEXT\nsasl.mechanism=PLAIN\ninterceptor.classes="
                        + PolledOffsets.class.getName());
        Map<String, String> secrets = login(kafka.password());
        Object[] command = {
            "stream",
            "Payment",
            "--url",
            shop.url(),
            "--kafka",
            kafka.saslAddress(),
            "--topic",
            "payments",
            "--kafka-config",
            "client.properties",
            "--error-topic",
            "payments-bad",
            "--date-order",
            "day-first",
            "--to",
            "totals.csv",
            "--batch-size",
            2,
            "--batch-time",
            "60s",
            "--group",
            "ours",
            "--json"
        };

        try (Child child = Child.of(shop.folder(), secrets, command)) {
            child.await(() -> child.out().contains("\"progress\""));
            // The third event opens a batch that has a minute left.
            send("payments", payment(2));
            child.await(() -> Files.exists(shop.folder().resolve("polled payments 2")));
            assertThat(totals()).containsExactly("1");

            JsonNode last = child.terminate().events("stopped").get(0);
            assertThat(last.get("events").asInt()).isEqualTo(3);
            assertThat(last.get("rejected").asInt()).isOne();
        }
        assertThat(shop.folder().resolve("totals.csv")).content().contains("7,3,2024-06-01");
        assertThat(firstOf("payments-bad")).contains("no JSON");

        send("payments", payment(4), payment(8));
        try (Child child = Child.of(shop.folder(), secrets, command)) {
            child.await(() -> child.out().contains("\"progress\""));
            child.terminate();
        }
        assertThat(totals()).containsExactly("15");
    }

    @Test
    void aWrongLoginOrTopicEndsTheCommand() throws Exception {
        createTopics("guarded");
        Path settings = shop.file("client.properties", "security.protocol=SASL_PLAINTEXT\nsasl.mechanism=PLAIN\n");

        assertThat(Outcome.in(
                                login("hunter2"),
                                "stream",
                                "Payment",
                                "--url",
                                shop.url(),
                                "--kafka",
                                kafka.saslAddress(),
                                "--topic",
                                "guarded",
                                "--kafka-config",
                                settings)
                        .failed())
                .contains("refused the login")
                .doesNotContain("hunter2");
        assertThat(shop.call("stream", "Payment", "--kafka", kafka.address(), "--topic", "gaurded")
                        .failed())
                .contains("has no topic gaurded");
    }

    @Test
    void troubleIsPrintedWhileTheFlowWaits() throws Exception {
        createTopics("waiting");
        try (Child child = Child.of(
                        shop.folder(),
                        Map.of(),
                        "stream",
                        "Payment",
                        "--url",
                        shop.url(),
                        "--kafka",
                        kafka.address(),
                        "--topic",
                        "waiting",
                        "--date-order",
                        "day-first",
                        "--lock-timeout",
                        "100ms");
                Handle other = Jdbi.open(shop.url())) {
            child.await(() -> child.out().contains("Reads kafka:waiting."));
            other.execute("BEGIN IMMEDIATE");
            send("waiting", payment(5));
            child.await(() -> child.err().contains("waits, and will try again"));
            other.execute("ROLLBACK");
            child.await(() -> child.out().contains("goes on"));
            child.await(() -> child.out().contains("Events: 1,"));

            assertThat(child.terminate().out()).contains("Stopped. Events: 1,");
        }
        assertThat(totals()).containsExactly("5");
    }

    @Test
    void kinesisIsFoundByTheSdksVariables() throws Exception {
        try (Kinesalite server = Kinesalite.start().orElseGet(() -> abort(Kinesalite.HOW_TO_GET));
                KinesisClient producer = KinesisClient.builder()
                        .endpointOverride(server.endpoint())
                        .region(Region.US_EAST_1)
                        .credentialsProvider(StaticCredentialsProvider.create(AwsBasicCredentials.create("id", "key")))
                        .build()) {
            producer.createStream(stream -> stream.streamName("payments").shardCount(2));
            producer.waiter().waitUntilStreamExists(stream -> stream.streamName("payments"));
            for (int cents : List.of(1, 2, 4)) {
                producer.putRecord(record -> record.streamName("payments")
                        .partitionKey("" + cents)
                        .data(SdkBytes.fromString(payment(cents), UTF_8)));
            }
            Map<String, String> aws = Map.of(
                    "AWS_ENDPOINT_URL", server.endpoint().toString(),
                    "AWS_REGION", "us-east-1",
                    "AWS_ACCESS_KEY_ID", "id",
                    "AWS_SECRET_ACCESS_KEY", "key");

            try (Child child = Child.start(
                    shop.folder(),
                    aws,
                    Child.java(
                            "-Daws.cborEnabled=false",
                            "stream",
                            "Payment",
                            "--url",
                            shop.url(),
                            "--kinesis",
                            "payments",
                            "--date-order",
                            "day-first"))) {
                child.await(() -> child.out().contains("Reads ") && totals().equals(List.of("7")));

                assertThat(child.terminate().out()).contains("Stopped. Events: 3,");
            }
        }
    }

    private static String payment(int cents) {
        return "{\"customer_id\": 7, \"cents\": " + cents + ", \"paid_on\": \"01/06/2024\"}";
    }

    private static Map<String, String> login(String password) {
        return Map.of(
                "FEATWRIGHT_KAFKA_SASL_JAAS_CONFIG",
                "org.apache.kafka.common.security.plain.PlainLoginModule required username=\"" + LocalKafka.USER
                        + "\" password=\"" + password + "\";");
    }

    private List<String> totals() {
        return shop.column("SELECT total FROM payment_features");
    }

    private void createTopics(String... names) throws Exception {
        try (Admin admin = Admin.create(client)) {
            admin.createTopics(Stream.of(names)
                            .map(name -> new NewTopic(name, 1, (short) 1))
                            .toList())
                    .all()
                    .get();
        }
    }

    private void send(String topic, String... events) throws Exception {
        try (Producer<String, String> producer =
                new KafkaProducer<>(client, new StringSerializer(), new StringSerializer())) {
            for (String event : events) {
                producer.send(new ProducerRecord<>(topic, event)).get();
            }
        }
    }

    private String firstOf(String topic) {
        try (Consumer<String, String> reader =
                new KafkaConsumer<>(client, new StringDeserializer(), new StringDeserializer())) {
            reader.assign(List.of(new TopicPartition(topic, 0)));
            reader.seekToBeginning(List.of());
            return reader.poll(Duration.ofMinutes(2)).iterator().next().value();
        }
    }
}
