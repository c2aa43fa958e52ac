package dev.featwright.samples.benchmarks.training;

import dev.featwright.samples.benchmarks.db.Bench;
import dev.featwright.samples.benchmarks.jvm.ChildJvm;
import dev.featwright.samples.benchmarks.jvm.FactJvm;
import dev.featwright.samples.benchmarks.report.MarkdownTable;
import dev.featwright.samples.benchmarks.report.Timings;
import dev.featwright.testservers.Server;
import java.io.PrintWriter;
import java.sql.SQLException;
import java.util.List;
import java.util.Locale;

/** Races a training set on each database, and prints the results. */
public record TrainingTrial(int rows, boolean withPeers, int repeats, PrintWriter out) {

    public void run(List<Server> servers) throws SQLException {
        out.format(Locale.ROOT, "%n### A training set: %,d spine rows, over two histories of that size%n%n", rows);
        out.format("All run in one JVM with %s, on one connection each, and read every cell.%n%n", FactJvm.HEAP);
        MarkdownTable table = MarkdownTable.inSeconds(out);
        for (Server server : servers) {
            try (Bench bench = new Bench(server)) {
                new Histories(rows).store(bench);
                String printed = ChildJvm.run(
                        List.of(FactJvm.HEAP),
                        TrainingRace.class,
                        bench.url(""),
                        server.engine().name(),
                        String.valueOf(repeats),
                        String.valueOf(withPeers));
                Timings timings = new Timings();
                printed.lines()
                        .map(line -> line.split("\t", 2))
                        .forEach(time -> timings.add(time[0], Double.parseDouble(time[1])));
                table.add(server.engine(), "training set", timings);
            }
        }
    }
}
