package dev.featwright.samples.benchmarks.training;

import dev.featwright.runtime.Source;
import dev.featwright.samples.benchmarks.db.Bench;
import dev.featwright.testservers.Engine;
import java.sql.SQLException;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Makes up a spine in no order, and two histories of its size, over a year. */
record Histories(int rows) {

    static final int ROWS_PER_ACCOUNT = 20;

    private static final LocalDateTime START = LocalDateTime.of(2024, 1, 1, 0, 0);
    private static final int DAYS_PER_ROW = 18;
    private static final long SECONDS_PER_ROW = DAYS_PER_ROW * 86_400L;
    private static final int ROWS_PER_INSERT = 1000;
    private static final DateTimeFormatter SQL_TIME = DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss", Locale.ROOT);

    void store(Bench bench) throws SQLException {
        SplittableRandom random = new SplittableRandom(1);
        StandingFeatureSet.on(bench.pool(""))
                .from(Source.of(IntStream.range(0, rows)
                        .mapToObj(row -> new Standing(
                                row / ROWS_PER_ACCOUNT,
                                timeOf(row, 86_400L * random.nextInt(DAYS_PER_ROW)),
                                random.nextInt(1_000_000) / 100.0,
                                random.nextDouble(),
                                random.nextInt(90)))))
                .run();
        UsageFeatureSet.on(bench.pool(""))
                .from(Source.of(IntStream.range(0, rows)
                        .mapToObj(row -> new Usage(
                                row / ROWS_PER_ACCOUNT,
                                timeOf(row, random.nextLong(SECONDS_PER_ROW)),
                                random.nextInt(200),
                                random.nextDouble(600),
                                random.nextBoolean()))))
                .run();
        storeSpine(bench, random);
        bench.settle(any -> true);
    }

    /** One account in fifty is unknown. */
    private void storeSpine(Bench bench, SplittableRandom random) throws SQLException {
        int accounts = rows / ROWS_PER_ACCOUNT;
        String time = bench.engine() == Engine.POSTGRESQL ? "TIMESTAMP" : "DATETIME";
        bench.execute("CREATE TABLE cohort (account_id BIGINT, cutoff " + time + ", churned BOOLEAN)", "BEGIN");
        for (int start = 0; start < rows; start += ROWS_PER_INSERT) {
            bench.execute(IntStream.range(start, Math.min(rows, start + ROWS_PER_INSERT))
                    .mapToObj(row -> "(" + random.nextInt(accounts + accounts / 50 + 1) + ", '"
                            + SQL_TIME.format(timeOf(0, random.nextLong(SECONDS_PER_ROW * ROWS_PER_ACCOUNT))) + "', "
                            + (random.nextInt(10) == 0) + ")")
                    .collect(Collectors.joining(", ", "INSERT INTO cohort VALUES ", "")));
        }
        bench.execute("COMMIT");
    }

    private static LocalDateTime timeOf(int row, long seconds) {
        return START.plusSeconds(row % ROWS_PER_ACCOUNT * SECONDS_PER_ROW + seconds);
    }
}
