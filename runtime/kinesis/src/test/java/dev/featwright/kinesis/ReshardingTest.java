package dev.featwright.kinesis;

import static dev.featwright.kinesis.TestStream.soon;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReshardingTest {

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void eachKeysEventsComeOnceAndInOrderThroughSplitsMergesRewindsAndRestarts(long seed) {
        Random random = new Random(seed);
        TestStream stream = new TestStream(2);
        List<String> sent = new ArrayList<>();
        try (Taker taker = new Taker(stream.source())) {
            for (int step = 0; step < 4; step++) {
                send(stream, random, sent);
                int open = stream.openShards().size();
                if (step % 2 == 0) {
                    stream.split(random.nextInt(open));
                } else {
                    stream.mergeWithNext(random.nextInt(open - 1));
                }
                stumble(taker, stream, random);
            }
            send(stream, random, sent);
            soon().until(() -> {
                stumble(taker, stream, random);
                return taker.taken.size() >= sent.size();
            });
            assertThat(byKey(taker.taken)).isEqualTo(byKey(sent));
        }
    }

    @Test
    void aRewindPassesOverAnEmptyShardToItsParent() {
        TestStream stream = new TestStream(1);
        stream.put("a", "old", "middle");
        stream.split(0);
        stream.mergeWithNext(0);
        stream.put("a", "new");
        try (Taker taker = new Taker(stream.source())) {
            taker.take(1);
            taker.gather(2);
            taker.rewind();

            assertThat(taker.take(2)).containsExactly("middle", "new");
        }
    }

    private static void send(TestStream stream, Random random, List<String> sent) {
        for (int record = 0; record < 20; record++) {
            String key = "k" + random.nextInt(8);
            Packer packer = new Packer();
            int packed = random.nextInt(4);
            for (int event = 0; event < Math.max(1, packed); event++) {
                sent.add(key + " " + sent.size());
                packer.add(key, sent.get(sent.size() - 1));
            }
            if (packed == 0) {
                stream.put(key, sent.get(sent.size() - 1));
            } else {
                stream.put(key, packer.pack());
            }
        }
    }

    private static void stumble(Taker taker, TestStream stream, Random random) {
        int most = 1 + random.nextInt(15);
        if (taker.poll(most) > 0) {
            switch (random.nextInt(8)) {
                case 0 -> taker.rewind();
                case 1 -> taker.restart(stream.source());
                default -> taker.commit();
            }
        }
    }

    private static Map<String, List<String>> byKey(List<String> events) {
        return events.stream().collect(Collectors.groupingBy(event -> event.substring(0, event.indexOf(' '))));
    }
}
