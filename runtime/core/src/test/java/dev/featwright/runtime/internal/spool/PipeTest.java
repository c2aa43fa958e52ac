package dev.featwright.runtime.internal.spool;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class PipeTest {
    /** The pipe is full after two. */
    private static final NumberFormat HEAVY = new NumberFormat(Spool.USUAL_BYTES / 2);

    @Test
    void handsItemsToAnotherThreadInOrder() throws Exception {
        ExecutorService consumer = Executors.newSingleThreadExecutor();
        try (Pipe<Integer> pipe = new Pipe<>(HEAVY)) {
            Future<List<Integer>> taken = consumer.submit(() -> takeAll(pipe));
            putUpTo(pipe, 30);
            pipe.finish();

            assertThat(taken.get()).isEqualTo(IntStream.range(0, 30).boxed().toList());
        } finally {
            consumer.shutdownNow();
        }
    }

    @Test
    void theProducerFinishesThoughNothingIsTaken() throws InterruptedException {
        try (Pipe<Integer> pipe = new Pipe<>(HEAVY)) {
            putUpTo(pipe, 3);
            assertThat(pipe.take()).isZero();
            pipe.put(3);
            pipe.finish();

            assertThat(takeAll(pipe)).containsExactly(1, 2, 3);
        }
    }

    @Test
    void anAbandonedPipeGivesNothingMore() throws InterruptedException {
        try (Pipe<Integer> pipe = new Pipe<>(HEAVY)) {
            putUpTo(pipe, 2);
            pipe.abandon();

            assertThat(pipe.take()).isNull();
        }
    }

    private static void putUpTo(Pipe<Integer> pipe, int end) throws InterruptedException {
        for (int item = 0; item < end; item++) {
            pipe.put(item);
        }
    }

    private static List<Integer> takeAll(Pipe<Integer> pipe) throws InterruptedException {
        List<Integer> items = new ArrayList<>();
        for (Integer item = pipe.take(); item != null; item = pipe.take()) {
            items.add(item);
        }
        return items;
    }
}
