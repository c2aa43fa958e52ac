package dev.featwright.samples.benchmarks.compile;

import dev.featwright.samples.benchmarks.report.Machine;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.function.ToLongFunction;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The command line of the compile-time benchmark. */
@Command(
        name = "scripts/benchmark-compile",
        description = "Times a warm compile with and without the processor, and prints Markdown.",
        sortOptions = false,
        showDefaultValues = true)
public final class CompileBenchmark implements Callable<Integer> {

    private record Round(long without, long with, long own) {}

    @Option(names = "--sets", paramLabel = "N", description = "Feature sets.")
    int sets = 100;

    @Option(names = "--features", paramLabel = "N", description = "Features in each.")
    int features = 20;

    @Option(names = "--warm-ups", paramLabel = "N", description = "Rounds that are not timed.")
    int warmUps = 8;

    @Option(names = "--repeats", paramLabel = "N", description = "Timed rounds.")
    int repeats = 7;

    @Option(names = "--help", usageHelp = true, description = "Shows this help.")
    boolean help;

    private final CommandLine commandLine;

    CompileBenchmark() {
        commandLine = new CommandLine(this);
    }

    public static void main(String[] arguments) {
        System.exit(new CompileBenchmark().commandLine().execute(arguments));
    }

    CommandLine commandLine() {
        return commandLine;
    }

    @Override
    public Integer call() throws IOException {
        if (sets < 1 || repeats < 1 || features < 0 || warmUps < 0) {
            throw new CommandLine.ParameterException(
                    commandLine, "--sets and --repeats must be at least 1, and no number may be negative.");
        }
        List<Round> rounds = new ArrayList<>();
        try (Workload workload = new Workload(sets, features)) {
            for (int round = 0; round < warmUps + repeats; round++) {
                TimedProcessor processor = new TimedProcessor();
                rounds.add(new Round(
                        workload.compile(List.of()), workload.compile(List.of(processor)), processor.nanos()));
            }
        }
        print(rounds.subList(warmUps, rounds.size()));
        return 0;
    }

    private void print(List<Round> rounds) throws IOException {
        PrintWriter out = commandLine.getOut();
        out.println(Machine.describe());
        out.printf(
                Locale.ROOT,
                "%d sets of %d features, for all dialects. Medians of %d rounds.%n%n",
                sets,
                features,
                repeats);
        out.println("| | In all (ms) | For a set (ms) |");
        out.println("|---|--:|--:|");
        out.println(row("Compiling without the processor", rounds, Round::without));
        out.println(row("Compiling with it", rounds, Round::with));
        out.println(row("Added, with compiling the generated code", rounds, round -> round.with() - round.without()));
        out.println(row("The processor's own time", rounds, Round::own));
        out.flush();
    }

    private String row(String label, List<Round> rounds, ToLongFunction<Round> nanos) {
        long[] sorted = rounds.stream().mapToLong(nanos).sorted().toArray();
        double millis = (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2e6;
        return String.format(Locale.ROOT, "| %s | %,.0f | %.1f |", label, millis, millis / sets);
    }
}
