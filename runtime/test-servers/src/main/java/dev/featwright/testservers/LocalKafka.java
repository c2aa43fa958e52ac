package dev.featwright.testservers;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** A Kafka broker that is its own controller. Maven fetches it, so it is never missing. */
public final class LocalKafka implements AutoCloseable {

    public static final String USER = "featwright";

    private final Workspace workspace = Workspace.create("kafka");
    private final String password = RandomNames.password();
    private final int port = Loopback.freePort();
    private final int saslPort = Loopback.freePort();
    private final int tlsPort = Loopback.freePort();

    private LocalKafka() throws IOException {}

    /** The broker may take a moment longer to answer, which Kafka's clients wait for. */
    public static LocalKafka start() throws IOException {
        LocalKafka kafka = new LocalKafka();
        Files.writeString(kafka.workspace.resolve("server.properties"), kafka.settings());
        kafka.makeKeyStore();
        kafka.workspace.run(java(
                "-XX:TieredStopAtLevel=1",
                "kafka.tools.StorageTool",
                "format",
                "--standalone",
                "--config=server.properties",
                "--cluster-id=featwright-test-kafkaA"));
        kafka.resume();
        return kafka;
    }

    /** As {@code host:port}, open to all. */
    public String address() {
        return Loopback.ADDRESS + ":" + port;
    }

    /** Asks for {@link #USER} and {@link #password()}, by SASL/PLAIN. */
    public String saslAddress() {
        return Loopback.ADDRESS + ":" + saslPort;
    }

    /** The same login over TLS, with a certificate for this IP address and for no name. */
    public String tlsAddress() {
        return Loopback.ADDRESS + ":" + tlsPort;
    }

    /** Holds the certificate, as PKCS #12 under {@link #password()}. */
    public Path keyStore() {
        return workspace.resolve("broker.p12");
    }

    public String password() {
        return password;
    }

    /** Ends the process at once, and keeps its data. */
    public void kill() throws IOException {
        workspace.halt();
    }

    /** Starts it again after {@link #kill()}. */
    public void resume() throws IOException {
        workspace.serve(java("-Xmx1g", "-XX:+UseSerialGC", "kafka.Kafka", "server.properties"), port);
    }

    @Override
    public void close() {
        workspace.close();
    }

    private void makeKeyStore() throws IOException {
        workspace.run(List.of(
                Path.of(Programs.JAVA).resolveSibling("keytool").toString(),
                "-genkeypair",
                "-keyalg",
                "EC",
                "-dname",
                "CN=kafka",
                "-ext",
                "san=ip:" + Loopback.ADDRESS,
                "-keystore",
                keyStore().toString(),
                "-storepass",
                password));
    }

    private String settings() throws IOException {
        return """
                process.roles=broker,controller
                node.id=1
                log.dirs=data
                listeners=PLAINTEXT://%1$s,SASL_PLAINTEXT://%2$s,SASL_SSL://%6$s,CONTROLLER://%3$s
                controller.listener.names=CONTROLLER
                listener.security.protocol.map=\
                PLAINTEXT:PLAINTEXT,SASL_PLAINTEXT:SASL_PLAINTEXT,SASL_SSL:SASL_SSL,CONTROLLER:PLAINTEXT
                controller.quorum.bootstrap.servers=%3$s
                sasl.enabled.mechanisms=PLAIN
                listener.name.sasl_plaintext.plain.sasl.jaas.config=\
                org.apache.kafka.common.security.plain.PlainLoginModule required user_%4$s="%5$s";
                listener.name.sasl_ssl.plain.sasl.jaas.config=\
                org.apache.kafka.common.security.plain.PlainLoginModule required user_%4$s="%5$s";
                ssl.keystore.type=PKCS12
                ssl.keystore.location=broker.p12
                ssl.keystore.password=%5$s
                offsets.topic.replication.factor=1
                offsets.topic.num.partitions=1
                transaction.state.log.replication.factor=1
                transaction.state.log.min.isr=1
                transaction.state.log.num.partitions=1
                group.initial.rebalance.delay.ms=0
                group.min.session.timeout.ms=1000
                group.consumer.min.heartbeat.interval.ms=200
                group.consumer.heartbeat.interval.ms=200
                group.consumer.assignment.interval.ms=0
                broker.session.timeout.ms=4000
                broker.heartbeat.interval.ms=500
                log.cleaner.dedupe.buffer.size=4000000
                """.formatted(
                address(), saslAddress(), Loopback.ADDRESS + ":" + Loopback.freePort(), USER, password, tlsAddress());
    }

    private static List<String> java(String... arguments) throws IOException {
        try (InputStream classPath = Objects.requireNonNull(
                LocalKafka.class.getResourceAsStream("kafka.classpath"), "Build test-servers with Maven.")) {
            List<String> command = new ArrayList<>(List.of(
                    Programs.JAVA,
                    "-Dorg.slf4j.simpleLogger.defaultLogLevel=warn",
                    "-cp",
                    new String(classPath.readAllBytes(), UTF_8)));
            command.addAll(Settings.SYSTEM.ifQuick("-XX:TieredStopAtLevel=1"));
            command.addAll(List.of(arguments));
            return command;
        }
    }
}
