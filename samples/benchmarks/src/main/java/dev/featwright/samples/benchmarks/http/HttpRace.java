package dev.featwright.samples.benchmarks.http;

import dev.featwright.runtime.Pipeline;
import dev.featwright.samples.benchmarks.db.Bench;
import dev.featwright.samples.benchmarks.db.SourceState;
import dev.featwright.samples.benchmarks.db.Sources;
import dev.featwright.samples.benchmarks.report.MarkdownTable;
import dev.featwright.samples.benchmarks.report.Timings;
import dev.featwright.samples.benchmarks.shape.Order;
import dev.featwright.samples.benchmarks.shape.OrderFeatureDao;
import dev.featwright.samples.benchmarks.shape.OrderFeatureSet;
import dev.featwright.samples.benchmarks.shape.OrderFeatures;
import dev.featwright.samples.benchmarks.shape.Shapes;
import dev.featwright.server.FeatureServer;
import dev.featwright.server.ServedSet;
import dev.featwright.server.Serving;
import dev.featwright.testservers.Server;
import java.io.IOException;
import java.io.PrintWriter;
import java.sql.SQLException;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Times look-ups of random orders against the same server's constant answer, and checks each against the DAO's row. */
public record HttpRace(int rows, int repeats, PrintWriter out) {

    private static final List<Integer> CONNECTIONS = List.of(256, 64, 16, 1);
    private static final int MOST_REQUESTS = 40_000;
    private static final int WARM_UP_TURNS = 3;
    private static final String CONSTANT = "A constant";
    private static final Pattern VALUE = Pattern.compile(":([^,}]+)");

    public void run(List<Server> servers) throws IOException, SQLException {
        out.format(Locale.ROOT, "%n### 1,000 HTTP requests, each for one of %,d orders%n%n", rows);
        MarkdownTable table = MarkdownTable.inMilliseconds(out);
        for (Server server : servers) {
            try (Bench bench = new Bench(server)) {
                race(bench, table);
            }
        }
    }

    private void race(Bench bench, MarkdownTable table) throws IOException, SQLException {
        new Sources(bench, Shapes.ORDERS, rows).use(SourceState.FIRST);
        Pipeline<Order, OrderFeatures, OrderFeatureDao> orders = OrderFeatureSet.on(bench.pool(""));
        orders.run();
        bench.settle(any -> true);
        List<OrderFeatures> stored;
        try (Stream<OrderFeatures> all = orders.dao().stream()) {
            stored = all.toList();
        }
        Random random = new Random(1);
        try (FeatureServer http = Serving.of(ServedSet.of(orders)).port(0).start()) {
            for (int connections : CONNECTIONS) {
                int requests = Math.min(rows, MOST_REQUESTS / (connections == 1 ? 8 : 1));
                Timings timings = new Timings();
                try (Load load = new Load(http.uri(), connections)) {
                    for (int turn = -WARM_UP_TURNS; turn < repeats; turn++) {
                        List<OrderFeatures> wanted = random.ints(requests, 0, stored.size())
                                .mapToObj(stored::get)
                                .toList();
                        turn(load, wanted, turn < 0 ? new Timings() : timings);
                    }
                }
                table.add(bench.engine(), connections + " at once", timings);
            }
        }
    }

    private static void turn(Load load, List<OrderFeatures> wanted, Timings timings) {
        List<byte[]> lookups = wanted.stream()
                .map(row -> Load.get("/v1/sets/Order/features?order_id=" + row.orderId()))
                .toList();
        List<String> found = timed(load, lookups, Timings.SUBJECT, timings);
        List<String> constants =
                timed(load, Collections.nCopies(wanted.size(), Load.get("/health/live")), CONSTANT, timings);
        if (!found.stream().map(HttpRace::parse).toList().equals(wanted)
                || Set.copyOf(constants).size() != 1) {
            throw new IllegalStateException("The server's answers differ from the stored rows.");
        }
    }

    private static List<String> timed(Load load, List<byte[]> requests, String contender, Timings timings) {
        System.gc();
        long start = System.nanoTime();
        byte[][] answers = load.send(requests);
        timings.add(contender, (System.nanoTime() - start) / 1e6 / requests.size());
        return Stream.of(answers).map(Load::bodyOf).toList();
    }

    private static OrderFeatures parse(String row) {
        Iterator<String> values = VALUE.matcher(row)
                .results()
                .map(value -> value.group(1).replace("null", "NaN"))
                .iterator();
        return new OrderFeatures(
                Long.parseLong(values.next()),
                Double.parseDouble(values.next()),
                Double.parseDouble(values.next()),
                Double.parseDouble(values.next()),
                Integer.parseInt(values.next()),
                Boolean.parseBoolean(values.next()),
                Boolean.parseBoolean(values.next()),
                Boolean.parseBoolean(values.next()),
                Boolean.parseBoolean(values.next()));
    }
}
