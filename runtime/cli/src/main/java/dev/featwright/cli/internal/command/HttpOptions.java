package dev.featwright.cli.internal.command;

import java.nio.file.Path;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where the server listens, and its limits. */
final class HttpOptions {

    @Option(
            names = "--host",
            paramLabel = "ADDRESS",
            description = "Default: 127.0.0.1. Any but a loopback address needs a token in FEATWRIGHT_TOKEN.")
    @Nullable
    String host;

    @Option(names = "--port", paramLabel = "PORT", description = "Default: 8080. With 0, a free one.")
    @Nullable
    Integer port;

    @Option(names = "--tls-cert", paramLabel = "FILE", description = "The certificate chain for HTTPS, as PEM.")
    @Nullable
    Path certificates;

    @Option(names = "--tls-key", paramLabel = "FILE", description = "Its private key, as PEM.")
    @Nullable
    Path key;

    @Option(
            names = "--max-body-bytes",
            paramLabel = "BYTES",
            description = "The largest body of a request. Default: 4000000.")
    @Nullable
    Integer maxBodyBytes;

    @Option(names = "--max-keys", paramLabel = "KEYS", description = "The most keys of a request. Default: 1000.")
    @Nullable
    Integer maxKeys;

    @Option(
            names = "--max-connections",
            paramLabel = "COUNT",
            description = "The most open connections. Default: 10000.")
    @Nullable
    Integer maxConnections;

    @Option(names = "--timeout", paramLabel = "TIME", description = "How long a request may take. Default: 10s.")
    @Nullable
    Duration timeout;
}
