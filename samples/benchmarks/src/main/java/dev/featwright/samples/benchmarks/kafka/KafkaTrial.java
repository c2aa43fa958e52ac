package dev.featwright.samples.benchmarks.kafka;

import dev.featwright.kafka.Kafka;
import dev.featwright.runtime.Pipeline;
import dev.featwright.samples.benchmarks.db.Bench;
import dev.featwright.samples.benchmarks.db.TableCheck;
import dev.featwright.samples.benchmarks.report.MarkdownTable;
import dev.featwright.samples.benchmarks.report.Timings;
import dev.featwright.samples.benchmarks.runs.FeatwrightContender;
import dev.featwright.samples.benchmarks.shape.Shapes;
import dev.featwright.streams.Flow;
import dev.featwright.streams.Ingestion;
import dev.featwright.testservers.LocalKafka;
import dev.featwright.testservers.Server;
import java.io.IOException;
import java.io.PrintWriter;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/**
 * Times a topic's way into an empty table, from the start of the consumer to its end. Throws an
 * {@link IllegalStateException} if the rows differ.
 */
public record KafkaTrial(Server server, boolean withPeer, int repeats, PrintWriter out) {

    private static final int WARM_UP_SHARE = 5;
    private static final int EVENTS_A_KEY = 10;

    private record Entrant(String name, String table, Timings.Work work) {}

    public void run(int events) throws IOException, SQLException {
        out.format(Locale.ROOT, "%n### From Kafka, %,d orders as JSON in %d partitions%n%n", events, Orders.PARTITIONS);
        MarkdownTable table = MarkdownTable.inSeconds(out);
        try (LocalKafka broker = LocalKafka.start()) {
            int few = Math.max(1, events / WARM_UP_SHARE);
            race(new Orders(broker.address(), "warm-up-changing", Math.max(1, few / 2), few), 2);
            race(new Orders(broker.address(), "warm-up-new", few, few), 3);
            table.add(server.engine(), "new keys", race(new Orders(broker.address(), "new", events, events), repeats));
            int keys = Math.max(1, events / EVENTS_A_KEY);
            table.add(
                    server.engine(),
                    EVENTS_A_KEY + " events a key",
                    race(new Orders(broker.address(), "changing", keys, events), repeats));
        }
    }

    private Timings race(Orders orders, int turns) throws SQLException {
        orders.fill();
        Timings timings = new Timings();
        for (int turn = 0; turn < turns; turn++) {
            try (Bench bench = new Bench(server)) {
                List<Entrant> entrants = entrants(bench, orders, orders.topic() + "-" + turn);
                // Nobody always goes first.
                Collections.rotate(entrants, turn);
                for (Entrant entrant : entrants) {
                    timings.time(entrant.name, entrant.work);
                    bench.settle(entrant.table::equals);
                }
                new TableCheck(bench, Shapes.ORDERS.job().layout())
                        .requireSame(entrants.stream().map(Entrant::table).toList(), orders.keys());
            }
        }
        return timings;
    }

    private List<Entrant> entrants(Bench bench, Orders orders, String group) throws SQLException {
        Pipeline<?, ?, ?> pipeline =
                Shapes.ORDERS.job().pipeline().apply(bench.pool("")).into(FeatwrightContender.TABLE);
        List<Entrant> entrants = new ArrayList<>();
        entrants.add(new Entrant(Timings.SUBJECT, FeatwrightContender.TABLE, () -> ingest(pipeline, orders)));
        if (withPeer) {
            HandWrittenConsumer peer = new HandWrittenConsumer(bench);
            entrants.add(
                    new Entrant(HandWrittenConsumer.LABEL, HandWrittenConsumer.TABLE, () -> peer.take(orders, group)));
        }
        return entrants;
    }

    private static void ingest(Pipeline<?, ?, ?> pipeline, Orders orders) {
        Semaphore taken = new Semaphore(0);
        try (Flow flow = Ingestion.into(pipeline)
                .listener(report -> taken.release(report.events() - report.skipped()))
                .start(Kafka.at(orders.servers()).topic(orders.topic()))) {
            while (!taken.tryAcquire(orders.events(), 1, TimeUnit.SECONDS)) {
                if (flow.trouble().isPresent()) {
                    throw new IllegalStateException(
                            "The flow is held up.", flow.trouble().get());
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        }
    }
}
