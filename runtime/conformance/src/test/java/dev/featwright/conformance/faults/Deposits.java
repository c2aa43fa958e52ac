package dev.featwright.conformance.faults;

import static org.assertj.core.api.Assertions.assertThat;

import dev.featwright.conformance.support.Db;
import dev.featwright.testservers.Engine;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;

/** Feeds the source in the order of its ids, and knows in plain Java what the totals must be. */
final class Deposits {
    private static final int ACCOUNTS = 20;

    private record Deposit(long id, String account, long amount) {}

    private final Db db;
    private final Random random;
    private final List<Deposit> made = new ArrayList<>();

    Deposits(Db db, long seed) {
        this.db = db;
        this.random = new Random(seed);
        Tallies.createSource(db);
        if (db.engine() == Engine.SQLITE) {
            db.execute("PRAGMA busy_timeout = 300000");
        }
    }

    int count() {
        return made.size();
    }

    void add(int count) {
        List<String> rows = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            Deposit deposit =
                    new Deposit(made.size() + 1, "a" + random.nextInt(ACCOUNTS), 1 + random.nextInt(1_000_000));
            made.add(deposit);
            rows.add("(" + deposit.id + ", '" + deposit.account + "', " + deposit.amount + ")");
        }
        db.execute("INSERT INTO deposits VALUES " + String.join(", ", rows));
    }

    /** Adds deposits one by one, on another thread. */
    CompletableFuture<Void> trickle(int count) {
        return CompletableFuture.runAsync(() -> {
            for (int i = 0; i < count; i++) {
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(10));
                add(1);
            }
        });
    }

    /** Each total must hold its account's deposits up to its last one, once each, and none that is due may be missing. */
    void assertExactTotals(int due) {
        Map<String, Long> lastIds = new HashMap<>();
        List<String> stored = db.rows("SELECT account, last_id, deposits, total FROM tallies");
        stored.stream().map(row -> row.split("\\|", -1)).forEach(row -> lastIds.put(row[0], Long.valueOf(row[1])));
        Map<String, List<Deposit>> taken = made.stream()
                .filter(deposit -> deposit.id <= Math.max(due, lastIds.getOrDefault(deposit.account, 0L)))
                .collect(Collectors.groupingBy(Deposit::account));
        assertThat(stored)
                .containsExactlyInAnyOrderElementsOf(
                        taken.values().stream().map(Deposits::tally).toList());
    }

    void assertExactOpenings() {
        Map<String, String> openings = new HashMap<>();
        made.forEach(deposit -> openings.putIfAbsent(deposit.account, deposit.account + "|" + deposit.amount));
        assertThat(db.rows("SELECT account, opening FROM tallies"))
                .containsExactlyInAnyOrderElementsOf(openings.values());
    }

    private static String tally(List<Deposit> deposits) {
        Deposit last = deposits.get(deposits.size() - 1);
        return last.account + "|" + last.id + "|" + deposits.size() + "|"
                + deposits.stream().mapToLong(Deposit::amount).sum();
    }
}
