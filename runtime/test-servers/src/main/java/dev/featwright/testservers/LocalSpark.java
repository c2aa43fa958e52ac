package dev.featwright.testservers;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A standalone Spark cluster: a master, and two workers of one core each. It runs on the jars that Maven fetched. */
public final class LocalSpark implements AutoCloseable {

    /** Two names for the loopback address, as Spark speculates only on another host. */
    private static final List<String> WORKERS = List.of(Loopback.ADDRESS, "localhost");

    private static final String QUICK_START = "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC";

    private final Workspace workspace = Workspace.create("spark");
    private final int port = Loopback.freePort();
    private final String classPath;

    private LocalSpark(String classPath) throws IOException {
        this.classPath = classPath;
    }

    /** Every JVM of the cluster has this class path, which holds Spark. A job waits for the workers to come up. */
    public static LocalSpark start(String classPath) throws IOException {
        LocalSpark spark = new LocalSpark(classPath);
        Workspace home = spark.workspace;
        // What a worker looks for in SPARK_HOME before it starts an executor.
        Files.createDirectory(home.resolve("jars"));
        Files.createFile(home.resolve("RELEASE"));
        home.environment(Map.of(
                "SPARK_HOME",
                home.directory().toString(),
                "SPARK_LOCAL_DIRS",
                home.directory().toString(),
                "SPARK_SCALA_VERSION",
                "2.13",
                "SPARK_LOCAL_IP",
                Loopback.ADDRESS));
        home.serve(
                spark.java(
                        "master.Master",
                        List.of("--host", Loopback.ADDRESS, "--port", "" + spark.port, "--webui-port", "0")),
                spark.port);
        for (String host : WORKERS) {
            home.start(spark.java(
                    "worker.Worker",
                    List.of("--host", host, "--cores", "1", "--memory", "1g", "--webui-port", "0", spark.url())));
        }
        return spark;
    }

    public String url() {
        return "spark://" + Loopback.ADDRESS + ":" + port;
    }

    /** Holds the logs of the executors, and {@code server.log} with the output of all other processes. */
    public Path directory() {
        return workspace.directory();
    }

    /** The output of every process, and any event log that a job kept in {@link #directory()}. */
    public String logs() throws IOException {
        // Spark removes its other folders while they are walked.
        List<Path> kept;
        try (Stream<Path> entries = Files.list(directory())) {
            kept = entries.filter(path -> path.getFileName().toString().matches("server\\.log|work|eventlog.*"))
                    .toList();
        }
        StringBuilder text = new StringBuilder();
        for (Path entry : kept) {
            try (Stream<Path> files = Files.walk(entry)) {
                for (Path log : files.filter(
                                file -> file.getFileName().toString().matches("server\\.log|std(err|out)|events_.*"))
                        .toList()) {
                    text.append(Files.readString(log, StandardCharsets.ISO_8859_1));
                }
            }
        }
        return text.toString();
    }

    /** Starts {@code spark-submit} with these arguments after the cluster's own. Its process is the driver. */
    public Process submit(List<String> arguments) throws IOException {
        List<String> all = new ArrayList<>(List.of("--master", url()));
        for (String setting : List.of(
                "spark.driver.host=" + Loopback.ADDRESS,
                "spark.ui.enabled=false",
                "spark.executor.memory=600m",
                "spark.executor.extraClassPath=" + classPath,
                "spark.executor.extraJavaOptions=" + QUICK_START)) {
            all.addAll(List.of("--conf", setting));
        }
        all.addAll(arguments);
        return workspace.start(java("SparkSubmit", all));
    }

    @Override
    public void close() {
        workspace.close();
    }

    private List<String> java(String main, List<String> arguments) {
        List<String> command = new ArrayList<>(List.of(Programs.JAVA, "-Xmx1g", "-cp", classPath));
        command.addAll(List.of(QUICK_START.split(" ", -1)));
        for (String opened : List.of(
                "java.lang",
                "java.lang.invoke",
                "java.net",
                "java.nio",
                "java.util",
                "sun.nio.ch",
                "sun.util.calendar")) {
            command.add("--add-opens=java.base/" + opened + "=ALL-UNNAMED");
        }
        command.addAll(List.of("-Dspark.master.rest.enabled=false", "org.apache.spark.deploy." + main));
        command.addAll(arguments);
        return command;
    }
}
