package dev.featwright.samples.benchmarks;

import dev.featwright.samples.benchmarks.runs.Scenario;
import dev.featwright.samples.benchmarks.shape.Shape;
import dev.featwright.testservers.Engine;
import dev.featwright.testservers.Server;
import dev.featwright.testservers.Servers;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.sql.SQLException;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The benchmark's command line. */
@Command(
        name = "scripts/benchmark",
        description = "Times Featwright against hand-written JDBC, and prints Markdown.",
        sortOptions = false,
        showDefaultValues = true)
public final class BenchmarkCommand implements Callable<Integer> {

    enum Part {
        RUNS,
        CALLS
    }

    @Option(names = "--rows", paramLabel = "N", description = "Source rows.")
    int rows = 1_000_000;

    @Option(names = "--repeats", paramLabel = "N", description = "Timed repeats.")
    int repeats = 5;

    @Option(names = "--engines", paramLabel = "NAME", split = ",", description = "Of: ${COMPLETION-CANDIDATES}.")
    List<Engine> engines = List.of(Engine.SQLITE, Engine.POSTGRESQL, Engine.MARIADB);

    @Option(names = "--runs", paramLabel = "NAME", split = ",", description = "The runs to time.")
    List<Scenario> runs = List.of(Scenario.values());

    @Option(names = "--shapes", paramLabel = "NAME", split = ",", description = "The kinds of data.")
    List<String> shapes = Shape.ALL.stream().map(Shape::name).toList();

    @Option(names = "--peers", paramLabel = "NAME", split = ",", description = "Of: ${COMPLETION-CANDIDATES}.")
    List<Peer> peers = List.of(Peer.JDBC_UPSERT);

    @Option(names = "--parts", paramLabel = "NAME", split = ",", description = "Whole runs, and calls to the DAO.")
    List<Part> parts = List.of(Part.values());

    @Option(names = "--help", usageHelp = true, description = "Shows this help.")
    boolean help;

    private final PrintWriter out;

    private BenchmarkCommand(PrintWriter out) {
        this.out = out;
    }

    public static void main(String[] args) {
        System.exit(commandLine(new PrintWriter(System.out, true, Charset.defaultCharset()))
                .execute(args));
    }

    static CommandLine commandLine(PrintWriter out) {
        return new CommandLine(new BenchmarkCommand(out))
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setOut(out);
    }

    @Override
    public Integer call() throws IOException, SQLException {
        if (rows < 1 || repeats < 1) {
            throw misuse("--rows and --repeats must be at least 1.");
        }
        List<Shape> chosen = shapes.stream().map(this::shape).toList();
        Benchmark benchmark = new Benchmark(engines.stream().map(this::server).toList(), rows, repeats, out);
        benchmark.describe();
        if (parts.contains(Part.RUNS)) {
            for (Shape shape : chosen) {
                benchmark.raceRuns(
                        shape, Set.copyOf(runs), peers.stream().distinct().toList());
            }
        }
        if (parts.contains(Part.CALLS)) {
            benchmark.raceCalls();
        }
        return 0;
    }

    private Shape shape(String name) {
        return Shape.ALL.stream()
                .filter(shape -> shape.name().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> misuse("There is no shape \"" + name + "\"."));
    }

    private Server server(Engine engine) {
        return Servers.find(engine).orElseThrow(() -> misuse(Servers.howToGet(engine)));
    }

    private CommandLine.ParameterException misuse(String message) {
        return new CommandLine.ParameterException(commandLine(out), message);
    }
}
