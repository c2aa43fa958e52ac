package dev.featwright.kafka;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import org.apache.kafka.clients.producer.ProducerRecord;

/** Sends seeded deposits until it is closed, one in 25 of them bad, and knows what they add up to. */
final class Traffic implements AutoCloseable {

    final Map<String, DepositFeatures> totals = new HashMap<>();
    final List<String> bad = new ArrayList<>();

    private final CompletableFuture<Void> sending;
    private volatile boolean closed;

    Traffic(Topic topic, long seed) {
        Random random = new Random(seed);
        sending = CompletableFuture.runAsync(() -> {
            while (!closed) {
                List<CompletableFuture<Long>> sent = new ArrayList<>();
                for (int i = 0; i < 25; i++) {
                    String account = "a" + random.nextInt(200);
                    String json = random.nextInt(25) == 0 ? badOne(account) : goodOne(account, random.nextInt(10_000));
                    sent.add(Topic.send(new ProducerRecord<>(topic.name(), account, json)));
                }
                sent.forEach(CompletableFuture::join);
                LockSupport.parkNanos(100_000_000);
            }
        });
    }

    private String goodOne(String account, long amount) {
        totals.merge(
                account,
                new DepositFeatures(account, amount, 1L, amount),
                (old, one) -> new DepositFeatures(account, old.total() + amount, old.deposits() + 1, amount));
        return Deposit.json(account, amount);
    }

    private String badOne(String account) {
        bad.add(bad.size() % 2 == 0 ? Deposit.json(account, bad.size() + ".5") : "not JSON " + bad.size());
        return bad.get(bad.size() - 1);
    }

    @Override
    public void close() {
        closed = true;
        sending.join();
    }
}
