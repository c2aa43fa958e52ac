package dev.featwright.samples.benchmarks.sizes;

import dev.featwright.samples.benchmarks.db.Bench;
import dev.featwright.samples.benchmarks.db.SourceState;
import dev.featwright.samples.benchmarks.db.Sources;
import dev.featwright.samples.benchmarks.files.Scratch;
import dev.featwright.samples.benchmarks.files.SourceFiles;
import dev.featwright.samples.benchmarks.report.MarkdownTable;
import dev.featwright.samples.benchmarks.report.Timings;
import dev.featwright.samples.benchmarks.shape.Shapes;
import dev.featwright.testservers.Server;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Times every task at three sizes, and prints how its time grows.
 *
 * @param launcher the command line's script, without which its commands are left out
 */
public record SizesTrial(int usual, int repeats, @Nullable Path launcher, PrintWriter out) {

    /** One in a hundred of these is still a row. */
    private static final int TINY = Site.KEYS_A_CALL;

    public List<Integer> sizes() {
        int whole = Math.max(TINY, usual - usual % TINY);
        return IntStream.of(TINY, whole, 10 * whole).distinct().boxed().toList();
    }

    public void run(List<Server> servers) throws Exception {
        List<Integer> sizes = sizes();
        for (Server server : servers) {
            tour(server, sizes.get(sizes.size() - 2), new LinkedHashMap<>());
            Map<Site.Task, Timings> times = new LinkedHashMap<>();
            for (int repeat = 0; repeat < repeats; repeat++) {
                for (int rows : sizes) {
                    tour(server, rows, times);
                }
            }
            out.format("%n### Every task on trips, on %s%n%n", MarkdownTable.product(server.engine()));
            print(times);
        }
    }

    private void tour(Server server, int rows, Map<Site.Task, Timings> times) throws Exception {
        try (Bench bench = new Bench(server);
                Scratch scratch = Scratch.create()) {
            Site site = new Site(bench, new Sources(bench, Shapes.TRIPS, rows), rows, scratch.folder(), times);
            site.sources().use(SourceState.FIRST);
            SourceFiles.write(Shapes.TRIPS, rows, scratch.folder());
            PipelineTasks pipelines = new PipelineTasks(site);
            pipelines.fill();
            pipelines.load();
            bench.settle(any -> true);
            pipelines.report();
            new DaoTasks(site).run();
            new OnlineTasks(site).redis();
            new OnlineTasks(site).http();
            if (launcher != null) {
                new CommandTasks(site, launcher).run();
            }
            bench.settle(any -> true);
            pipelines.follow();
        }
    }

    private void print(Map<Site.Task, Timings> times) {
        List<Integer> sizes = sizes();
        out.print("| Through | Task |");
        sizes.forEach(rows -> out.format(Locale.ROOT, " %,d rows, ms |", rows));
        out.format(" Times as long |%n|---|---|%s%n", "--:|".repeat(sizes.size() + 1));
        times.forEach((task, timings) -> {
            List<Double> medians = sizes.stream()
                    .map(rows -> timings.median(String.valueOf(rows)))
                    .toList();
            out.format("| %s | %s |", task.through(), task.name());
            medians.forEach(
                    seconds -> out.format(Locale.ROOT, seconds < 0.01 ? " %.1f |" : " %,.0f |", seconds * 1_000));
            out.format(Locale.ROOT, " %.1f |%n", medians.get(medians.size() - 1) / medians.get(medians.size() - 2));
        });
    }
}
