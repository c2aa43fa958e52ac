package dev.featwright.testservers;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** An emulator of an object store, which holds its objects in memory. */
public final class StorageEmulator implements AutoCloseable {

    /** One sentence on how to install Azurite. */
    public static final String HOW_TO_GET_AZURITE = "To get Azurite, install Node.js and run scripts/install-servers.";

    private final Workspace workspace;
    private final int port;

    private StorageEmulator(String name) throws IOException {
        this.workspace = Workspace.create(name);
        this.port = Loopback.freePort();
    }

    /** S3Proxy from its executable jar. It checks signatures against one pair of keys. */
    public static StorageEmulator s3Proxy(Path jar, String accessKey, String secretKey) throws IOException {
        StorageEmulator server = new StorageEmulator("s3proxy");
        Path settings = Files.write(
                server.workspace.resolve("s3proxy.conf"),
                List.of(
                        "s3proxy.endpoint=http://" + Loopback.ADDRESS + ":" + server.port,
                        "s3proxy.authorization=aws-v2-or-v4",
                        "s3proxy.identity=" + accessKey,
                        "s3proxy.credential=" + secretKey,
                        "jclouds.provider=transient"));
        return server.start(
                Programs.JAVA,
                "-XX:TieredStopAtLevel=1",
                "-jar",
                jar.toAbsolutePath().toString(),
                "--properties",
                settings.toString());
    }

    /**
     * Azurite's Blob service, with its usual account. Empty when it is not installed.
     *
     * @throws IllegalStateException if it is not installed and {@code FEATWRIGHT_TEST_REQUIRE} names it
     */
    public static Optional<StorageEmulator> azurite() throws IOException {
        Path program =
                Path.of(System.getProperty("user.home"), ".cache/featwright/azurite/node_modules/.bin/azurite-blob");
        if (!Files.isExecutable(program) || Programs.find("node").isEmpty()) {
            if (Settings.SYSTEM.requires("azurite")) {
                throw new IllegalStateException("Azurite is required but not installed. " + HOW_TO_GET_AZURITE);
            }
            return Optional.empty();
        }
        StorageEmulator server = new StorageEmulator("azurite");
        return Optional.of(server.start(
                program.toString(),
                "--blobHost",
                Loopback.ADDRESS,
                "--blobPort",
                String.valueOf(server.port),
                "--silent",
                "--disableTelemetry",
                "--inMemoryPersistence",
                "--skipApiVersionCheck"));
    }

    public int port() {
        return port;
    }

    @Override
    public void close() {
        workspace.close();
    }

    private StorageEmulator start(String... command) throws IOException {
        workspace.serve(List.of(command), port);
        return this;
    }
}
