package dev.featwright.samples.benchmarks.redis;

import dev.featwright.redis.RedisReader;
import dev.featwright.samples.benchmarks.report.Timings;
import dev.featwright.samples.benchmarks.shape.Order;
import dev.featwright.samples.benchmarks.shape.OrderFeatureCompute;
import dev.featwright.samples.benchmarks.shape.OrderFeatures;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.Function;
import redis.clients.jedis.UnifiedJedis;

/** Times single look-ups of random keys. The contenders take turns at each, so all meet the same moods of the machine. */
record ReadRace(int rows, UnifiedJedis jedis, List<JedisPeer> peers, RedisReader<OrderFeatures, Long> reader) {

    private record Contender(String name, Function<List<Long>, List<OrderFeatures>> call, List<Long> nanos) {

        Contender(String name, Function<List<Long>, List<OrderFeatures>> call) {
            this(name, call, new ArrayList<>());
        }

        double micros(double quantile) {
            return nanos.stream().sorted().toList().get((int) (quantile * (nanos.size() - 1))) / 1e3;
        }
    }

    /** Prints a row for each contender. As many calls again come first, to warm up. */
    void run(int keysAtOnce, int calls, PrintWriter out) {
        boolean single = keysAtOnce == 1;
        List<Contender> contenders = new ArrayList<>();
        contenders.add(new Contender(
                Timings.SUBJECT,
                single ? keys -> List.of(reader.find(keys.get(0)).orElseThrow()) : reader::findAll));
        for (JedisPeer peer : peers) {
            contenders.add(new Contender(
                    peer.label,
                    single ? keys -> List.of(peer.find(jedis, keys.get(0))) : keys -> peer.findAll(jedis, keys)));
        }
        Random random = new Random(keysAtOnce);
        List<Contender> order = new ArrayList<>(contenders);
        for (int call = -calls; call < calls; call++) {
            List<Long> keys = random.longs(1, rows + 1L)
                    .distinct()
                    .limit(keysAtOnce)
                    .boxed()
                    .toList();
            List<OrderFeatures> expected = keys.stream()
                    .map(key -> OrderFeatureCompute.compute(Order.numbered(key, 0)))
                    .toList();
            Collections.shuffle(order, random);
            for (Contender contender : order) {
                long start = System.nanoTime();
                List<OrderFeatures> found = contender.call().apply(keys);
                long elapsed = System.nanoTime() - start;
                PublishRace.requireSame(expected, found);
                if (call >= 0) {
                    contender.nanos().add(elapsed);
                }
            }
        }
        Contender subject = contenders.get(0);
        for (Contender each : contenders) {
            out.format(
                    Locale.ROOT,
                    "| %d | %s | %.1f | %.2f | %.1f | %.2f |%n",
                    keysAtOnce,
                    each.name(),
                    each.micros(0.5),
                    each.micros(0.5) / subject.micros(0.5),
                    each.micros(0.99),
                    each.micros(0.99) / subject.micros(0.99));
        }
    }
}
