package dev.featwright.testservers;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * An emulator of Kinesis, which holds its records in memory and takes any credentials. Its clients need the property
 * {@code aws.cborEnabled=false}.
 */
public final class Kinesalite implements AutoCloseable {

    /** One sentence on how to install it. */
    public static final String HOW_TO_GET = "To get kinesalite, install Node.js and run scripts/install-servers.";

    // Its own command listens on every interface.
    private static final String SCRIPT = """
            const [, library, port, host] = process.argv;
            require(library)({createStreamMs: 0, deleteStreamMs: 0, updateStreamMs: 0, shardLimit: 1000})
                .listen(Number(port), host);
            """;

    private final Workspace workspace = Workspace.create("kinesalite");
    private final int port = Loopback.freePort();

    private Kinesalite() throws IOException {}

    /**
     * Empty when it is not installed.
     *
     * @throws IllegalStateException if it is not installed and {@code FEATWRIGHT_TEST_REQUIRE} names it
     */
    public static Optional<Kinesalite> start() throws IOException {
        Path library = Path.of(System.getProperty("user.home"), ".cache/featwright/kinesalite/node_modules/kinesalite");
        Optional<Path> node = Programs.find("node");
        if (!Files.isDirectory(library) || node.isEmpty()) {
            if (Settings.SYSTEM.requires("kinesalite")) {
                throw new IllegalStateException("kinesalite is required but not installed. " + HOW_TO_GET);
            }
            return Optional.empty();
        }
        Kinesalite server = new Kinesalite();
        server.workspace.serve(
                List.of(
                        node.get().toString(),
                        "-e",
                        SCRIPT,
                        library.toString(),
                        String.valueOf(server.port),
                        Loopback.ADDRESS),
                server.port);
        return Optional.of(server);
    }

    public URI endpoint() {
        return URI.create("http://" + Loopback.ADDRESS + ":" + port);
    }

    @Override
    public void close() {
        workspace.close();
    }
}
