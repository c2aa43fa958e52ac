package dev.featwright.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.featwright.cli.shop.OrderFeatureSet;
import dev.featwright.cli.shop.OrderFeatures;
import dev.featwright.cli.shop.StockFeatureSet;
import dev.featwright.cli.shop.StockFeatures;
import dev.featwright.redis.Redis;
import dev.featwright.redis.RedisReader;
import dev.featwright.testservers.LocalRedis;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RedisTest {

    private Shop shop;
    private Path rows;

    @BeforeEach
    void open(@TempDir Path folder) throws IOException {
        assumeTrue(LocalRedis.isInstalled(), LocalRedis.HOW_TO_GET);
        shop = new Shop(folder);
        rows = shop.file(
                "rows.csv", "order_id,quantity,price,placed_on,note,id,city\n1,2,1.25,2024-05-31,gift,5,Oslo\n");
    }

    @Test
    void severalSetsGoToTheRedisThatTheEnvironmentNames() throws IOException {
        try (LocalRedis redis = LocalRedis.standalone();
                RedisReader<OrderFeatures, Long> orders = Redis.reader(redis.url(), OrderFeatureSet.DEFINITION);
                RedisReader<StockFeatures, Long> stock = Redis.reader(redis.url(), StockFeatureSet.DEFINITION)) {
            Outcome.in(
                            Map.of("FEATWRIGHT_REDIS_URL", redis.url()),
                            "run",
                            "Order",
                            "Stock",
                            "--to",
                            "redis",
                            "--url",
                            shop.url(),
                            "--from",
                            rows)
                    .done();

            assertThat(orders.find(1L).orElseThrow().total()).isEqualByComparingTo("2.50");
            assertThat(stock.find(5L).orElseThrow().city()).isEqualTo("Oslo");
        }
    }

    @Test
    void aRowPastItsMaximumAgeIsNotFound() throws Exception {
        try (LocalRedis redis = LocalRedis.standalone();
                RedisReader<StockFeatures, Long> stock = Redis.reader(redis.url(), StockFeatureSet.DEFINITION)) {
            assertThat(shop.call("run", "Stock", "--from", rows, "--to", redis.url(), "--max-age", "1s")
                            .done())
                    .contains("1 rows written");
            Thread.sleep(1500);

            assertThat(stock.find(5L)).isEmpty();
        }
    }

    @Test
    void aWrongPasswordMakesItLagAndIsNotShown() throws IOException {
        try (LocalRedis redis = LocalRedis.standalone()) {
            String wrong = redis.url().replaceFirst("//(.*@)?", "//ann:hunter2@");

            Outcome outcome = shop.call("run", "Stock", "--from", rows, "--to", wrong);

            assertThat(outcome.exitCode()).isOne();
            assertThat(outcome.out() + outcome.err())
                    .contains("1 inserted", "lags")
                    .doesNotContain("hunter2");
        }
    }
}
