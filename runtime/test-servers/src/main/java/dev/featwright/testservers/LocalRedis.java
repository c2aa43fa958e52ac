package dev.featwright.testservers;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A Redis on free loopback ports, which saves nothing unless it is told to. It stops when it is closed or the JVM exits. */
public final class LocalRedis implements AutoCloseable {

    /** One sentence on how to install it. */
    public static final String HOW_TO_GET =
            "To get Redis, run scripts/install-servers, or install redis-server (apt) or redis (Homebrew).";

    private static final int CLUSTER_NODES = 3;

    private final Workspace workspace;
    private final List<Integer> ports = new ArrayList<>();
    private final List<List<String>> commands = new ArrayList<>();
    private final String scheme;

    private LocalRedis(String scheme) throws IOException {
        this.workspace = Workspace.create("redis");
        this.scheme = scheme;
    }

    /**
     * Whether its server is on this machine.
     *
     * @throws IllegalStateException if it is not, and {@code FEATWRIGHT_TEST_REQUIRE} names it
     */
    public static boolean isInstalled() {
        boolean installed = Programs.find("redis-server").isPresent();
        if (!installed && Settings.SYSTEM.requires("redis")) {
            throw new IllegalStateException("Redis is required but not installed. " + HOW_TO_GET);
        }
        return installed;
    }

    /** One server without a password. */
    public static LocalRedis standalone() throws IOException {
        LocalRedis redis = new LocalRedis("redis");
        redis.addNode("--port", "");
        return redis;
    }

    /** One server that takes only TLS, with a {@link #certificate()} for its IP address and for no name. */
    public static LocalRedis withTls() throws IOException {
        LocalRedis redis = new LocalRedis("rediss");
        redis.run(
                "openssl",
                "req -x509 -newkey rsa:2048 -nodes -days 2 -keyout key.pem -out certificate.pem -subj /CN=redis"
                        + " -addext subjectAltName=IP:" + Loopback.ADDRESS);
        redis.addNode(
                "--tls-port", " --port 0 --tls-cert-file certificate.pem --tls-key-file key.pem --tls-auth-clients no");
        return redis;
    }

    /** Three primaries, which share the slots. */
    public static LocalRedis cluster() throws IOException {
        LocalRedis redis = new LocalRedis("redis");
        StringBuilder create = new StringBuilder("--cluster-yes --cluster create");
        for (int node = 0; node < CLUSTER_NODES; node++) {
            redis.addNode(
                    "--port",
                    " --cluster-enabled yes --cluster-config-file nodes-" + node + ".conf --cluster-port "
                            + Loopback.freePort());
            create.append(" " + Loopback.ADDRESS + ":").append(redis.ports.get(node));
        }
        redis.run("redis-cli", create.toString());
        for (int port : redis.ports) {
            redis.workspace.run(List.of(
                    "sh",
                    "-c",
                    "until \"$0\" -h $1 -p $2 cluster info | grep -q cluster_state:ok; do sleep 0.1; done",
                    program("redis-cli"),
                    Loopback.ADDRESS,
                    String.valueOf(port)));
        }
        return redis;
    }

    private void addNode(String portOption, String options) throws IOException {
        int port = Loopback.freePort();
        List<String> command = command(
                "redis-server",
                "--bind " + Loopback.ADDRESS + " --pidfile " + port + ".pid --dbfilename " + port + ".rdb " + portOption
                        + " " + port + options);
        command.addAll(List.of("--save", ""));
        ports.add(port);
        commands.add(command);
        workspace.serve(command, port);
    }

    /** Starts a node again after a {@code SHUTDOWN}, with what it saved last. */
    public void restart(int node) throws IOException {
        workspace.serve(commands.get(node), ports.get(node));
    }

    /** Sends the first node a signal, such as {@code STOP} or {@code CONT}. */
    public void signal(String name) throws IOException {
        workspace.run(List.of("sh", "-c", "kill -s $0 $(cat $1.pid)", name, String.valueOf(ports.get(0))));
    }

    private void run(String program, String arguments) throws IOException {
        workspace.run(command(program, arguments));
    }

    private static List<String> command(String program, String arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(program(program)));
        command.addAll(List.of(arguments.split(" ", -1)));
        return command;
    }

    private static String program(String name) throws IOException {
        return Programs.find(name)
                .orElseThrow(() -> new IOException(name + " is not installed. " + HOW_TO_GET))
                .toString();
    }

    public String host() {
        return Loopback.ADDRESS;
    }

    /** One for each node. */
    public List<Integer> ports() {
        return List.copyOf(ports);
    }

    /** Of the first node, without options. */
    public String url() {
        return scheme + "://" + host() + ":" + ports.get(0);
    }

    /** The PEM file of a server {@link #withTls()}. */
    public Path certificate() {
        return workspace.resolve("certificate.pem");
    }

    @Override
    public void close() {
        workspace.close();
    }
}
