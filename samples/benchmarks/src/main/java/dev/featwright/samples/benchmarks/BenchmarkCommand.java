package dev.featwright.samples.benchmarks;

import dev.featwright.samples.benchmarks.aggregates.AggregateTrial;
import dev.featwright.samples.benchmarks.aggregates.Purchases;
import dev.featwright.samples.benchmarks.files.FileTrials;
import dev.featwright.samples.benchmarks.http.HttpRace;
import dev.featwright.samples.benchmarks.jvm.FileScaleTrial;
import dev.featwright.samples.benchmarks.jvm.ScaleTrial;
import dev.featwright.samples.benchmarks.kafka.KafkaTrial;
import dev.featwright.samples.benchmarks.peers.Peer;
import dev.featwright.samples.benchmarks.peers.SpringBatchCsv;
import dev.featwright.samples.benchmarks.redis.RedisTrial;
import dev.featwright.samples.benchmarks.report.Ratio;
import dev.featwright.samples.benchmarks.report.RatioChart;
import dev.featwright.samples.benchmarks.report.ShapeSummary;
import dev.featwright.samples.benchmarks.runs.RemoteTrial;
import dev.featwright.samples.benchmarks.runs.Scenario;
import dev.featwright.samples.benchmarks.shape.Shape;
import dev.featwright.samples.benchmarks.shape.Shapes;
import dev.featwright.samples.benchmarks.sizes.SizesTrial;
import dev.featwright.samples.benchmarks.training.TrainingTrial;
import dev.featwright.testservers.Engine;
import dev.featwright.testservers.Server;
import dev.featwright.testservers.Servers;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The benchmark's command line. */
@Command(
        name = "scripts/benchmark",
        description = "Times Featwright against hand-written jobs, and prints Markdown.",
        sortOptions = false,
        showDefaultValues = true)
public final class BenchmarkCommand implements Callable<Integer> {

    private static final int MOST_ROWS = 100_000_000;

    enum Part {
        RUNS,
        COSTLY,
        IDLE,
        COLD,
        CALLS,
        HTTP,
        SCALE,
        AGGREGATES,
        TRAINING,
        FILES,
        FILE_SCALE,
        PROFILE,
        TARGETS,
        KAFKA,
        REDIS,
        REMOTE,
        SIZES;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    @Option(
            names = "--rows",
            paramLabel = "N",
            description = "Source rows for the runs on orders, and the smaller size for scale.")
    int rows = 1_000_000;

    @Option(
            names = "--shape-rows",
            paramLabel = "N",
            description =
                    "Source rows for the other shapes, costly features, calls and the middle of the sizes. The wide shape has a tenth.")
    int shapeRows = 100_000;

    @Option(names = "--facts", paramLabel = "N", description = "Facts for aggregates. Each 100 become 24 rows.")
    int facts = 2_000_000;

    @Option(names = "--repeats", paramLabel = "N", description = "Timed repeats.")
    int repeats = 3;

    @Option(names = "--engines", paramLabel = "NAME", split = ",", description = "Of: ${COMPLETION-CANDIDATES}.")
    List<Engine> engines = List.of(Engine.SQLITE, Engine.POSTGRESQL, Engine.MARIADB);

    @Option(
            names = "--parts",
            paramLabel = "NAME",
            split = ",",
            description =
                    "Whole runs on each shape, costly features, a run with nothing to do, a cold JVM, calls to the DAO, look-ups over HTTP, ten times the rows in a small heap, a fact set against SQL, a training set, first loads from files, those in a small heap, statistics, a file target, events from Kafka, Redis, a source in a second PostgreSQL database, and every task at three sizes.")
    List<Part> parts = List.of(Part.values());

    @Option(names = "--runs", paramLabel = "NAME", split = ",", description = "The runs to time.")
    List<Scenario> runs = List.of(Scenario.values());

    @Option(
            names = "--shapes",
            paramLabel = "NAME",
            split = ",",
            description = "The kinds of data. Files and profile take orders and payments, and remote takes sparse too.")
    List<String> shapes = Stream.concat(Shapes.MADE_UP.stream().map(Shape::name), Stream.of(Shapes.RETAIL))
            .toList();

    @Option(
            names = "--peers",
            paramLabel = "NAME",
            split = ",",
            description =
                    "Of: ${COMPLETION-CANDIDATES}. The third runs on costly features alone, and the last three on orders.")
    List<Peer> peers = List.of(Peer.JDBC_UPSERT, Peer.JDBC_PARALLEL, Peer.SPRING_BATCH, Peer.JDBI, Peer.IN_SQL);

    @Option(names = "--alone", description = "Times Featwright without peers, as for a profile.")
    boolean alone;

    @Option(names = "--scale-shape", paramLabel = "NAME", description = "The shape for scale: any but retail.")
    String scaleShape = Shapes.ORDERS.name();

    @Option(names = "--retail", paramLabel = "FILE", description = "The Online Retail data set, as .csv or .csv.gz.")
    @Nullable
    Path retail;

    @Option(names = "--chart", paramLabel = "FILE", description = "Writes the orders' ratios to jdbc-upsert as SVG.")
    @Nullable
    Path chart;

    @Option(names = "--launcher", paramLabel = "FILE", hidden = true, description = "The command line, for sizes.")
    @Nullable
    Path launcher;

    @Option(names = "--help", usageHelp = true, description = "Shows this help.")
    boolean help;

    @CommandLine.Spec
    CommandLine.Model.@Nullable CommandSpec spec;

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
    public Integer call() throws Exception {
        if (Math.min(rows, shapeRows) < 1 || Math.max(rows, shapeRows) > MOST_ROWS || repeats < 1) {
            throw misuse("--rows and --shape-rows must be from 1 to " + MOST_ROWS + ", and --repeats at least 1.");
        }
        if (facts < Purchases.PER_CUSTOMER || facts > MOST_ROWS) {
            throw misuse("--facts must be from " + Purchases.PER_CUSTOMER + " to " + MOST_ROWS + ".");
        }
        List<Peer> rivals = alone ? List.of() : peers.stream().distinct().toList();
        List<Shape> chosen = parts.contains(Part.RUNS)
                ? shapes.stream().distinct().flatMap(this::shape).toList()
                : List.of();
        Shape scaled = madeUp(scaleShape);
        if (chart != null) {
            if (!chosen.contains(Shapes.ORDERS) || !rivals.contains(Peer.JDBC_UPSERT)) {
                throw misuse("--chart needs the runs on orders, against jdbc-upsert.");
            }
            if (!Files.isDirectory(chart.toAbsolutePath().resolveSibling(""))) {
                throw misuse("The folder of " + chart + " does not exist.");
            }
        }
        List<Server> servers = engines.stream().distinct().map(this::server).toList();
        Benchmark benchmark = new Benchmark(servers, rivals, repeats, out);
        FileTrials files = new FileTrials(servers, repeats, out);
        List<Shape> inFiles = SpringBatchCsv.SHAPES.stream()
                .filter(shape -> shapes.stream().anyMatch(shape.name()::equalsIgnoreCase))
                .toList();
        benchmark.describe();
        for (Part part : EnumSet.copyOf(parts)) {
            switch (part) {
                case RUNS -> raceShapes(benchmark, chosen);
                case COSTLY -> benchmark.raceCostlyFeatures(shapeRows, runs);
                case IDLE -> benchmark.raceIdleRuns();
                case COLD -> benchmark.raceColdStarts();
                case CALLS -> benchmark.raceCalls(shapeRows);
                case HTTP -> new HttpRace(shapeRows, repeats, out).run(servers);
                case SCALE -> new ScaleTrial(scaled, scaled.source().size().applyAsInt(rows), out).run(servers);
                case AGGREGATES -> new AggregateTrial(new Purchases(facts), !alone, repeats, out).run(servers);
                case TRAINING -> new TrainingTrial(rows, !alone, repeats, out).run(servers);
                case FILES -> {
                    for (Shape shape : inFiles) {
                        files.raceFormats(shape, rowsOf(shape), rivals.contains(Peer.SPRING_BATCH));
                    }
                }
                case FILE_SCALE -> new FileScaleTrial(scaled, rows, out).run(servers);
                case PROFILE -> {
                    for (Shape shape : inFiles) {
                        files.raceProfiles(shape, rowsOf(shape));
                    }
                }
                case TARGETS -> files.raceTargets(rows);
                case KAFKA -> {
                    if (engines.contains(Engine.POSTGRESQL)) {
                        new KafkaTrial(server(Engine.POSTGRESQL), !alone, repeats, out).run(rows);
                    }
                }
                case REDIS -> new RedisTrial(rows, !alone, repeats, out).run(servers);
                case REMOTE -> raceRemote();
                case SIZES -> {
                    SizesTrial trial = new SizesTrial(shapeRows, repeats, launcher, out);
                    for (int size : rivals.isEmpty() ? List.<Integer>of() : trial.sizes()) {
                        benchmark.raceRuns(Shapes.TRIPS, size, runs);
                    }
                    trial.run(servers);
                }
            }
        }
        return 0;
    }

    private void raceRemote() throws SQLException {
        for (String name : RemoteTrial.SHAPES) {
            if (engines.contains(Engine.POSTGRESQL) && shapes.stream().anyMatch(name::equalsIgnoreCase)) {
                new RemoteTrial(server(Engine.POSTGRESQL), repeats, out).run(madeUp(name), rowsOf(madeUp(name)));
            }
        }
    }

    private int rowsOf(Shape shape) {
        return shape.equals(Shapes.ORDERS) ? rows : shapeRows;
    }

    private void raceShapes(Benchmark benchmark, List<Shape> chosen) throws IOException, SQLException {
        List<Ratio> others = new ArrayList<>();
        for (Shape shape : chosen) {
            if (shape.equals(Shapes.ORDERS)) {
                drawChart(benchmark.raceRuns(shape, rows, runs));
            } else {
                others.addAll(benchmark.raceRuns(shape, shapeRows, runs));
            }
        }
        if (retail == null && shapes.stream().anyMatch(Shapes.RETAIL::equalsIgnoreCase)) {
            out.format("%nThe retail shape was skipped: name the Online Retail file with --retail.%n");
        }
        if (!others.isEmpty()) {
            new ShapeSummary(others).print(out);
        }
    }

    private void drawChart(List<Ratio> ratios) throws IOException {
        if (chart != null) {
            String title = String.format(Locale.ROOT, "Times as fast as a hand-written JDBC upsert, on %,d rows", rows);
            Files.writeString(chart, RatioChart.svg(title, ratios));
        }
    }

    /** Empty for the retail shape without its file. */
    private Stream<Shape> shape(String name) {
        if (!name.equalsIgnoreCase(Shapes.RETAIL)) {
            return Stream.of(madeUp(name));
        }
        try {
            return retail == null ? Stream.empty() : Stream.of(Shapes.retail(retail, shapeRows));
        } catch (IOException | RuntimeException e) {
            throw misuse("Cannot read " + retail + " as the Online Retail data set: " + e);
        }
    }

    private Shape madeUp(String name) {
        return Shapes.madeUp(name).orElseThrow(() -> misuse("There is no made-up shape \"" + name + "\"."));
    }

    private Server server(Engine engine) {
        return Servers.find(engine).orElseThrow(() -> misuse(Servers.howToGet(engine)));
    }

    private CommandLine.ParameterException misuse(String message) {
        return new CommandLine.ParameterException(Objects.requireNonNull(spec).commandLine(), message);
    }
}
