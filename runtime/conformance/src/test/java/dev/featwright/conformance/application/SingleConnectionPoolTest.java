package dev.featwright.conformance.application;

import static dev.featwright.conformance.support.Reports.counts;
import static org.assertj.core.api.Assertions.assertThat;

import com.zaxxer.hikari.HikariDataSource;
import dev.featwright.conformance.support.Db;
import dev.featwright.conformance.support.OnEveryDatabase;
import dev.featwright.conformance.support.Pools;
import dev.featwright.runtime.OnBadRow;
import dev.featwright.runtime.PastRun;
import dev.featwright.runtime.Pipeline;
import dev.featwright.runtime.QuarantinedRow;
import java.util.Optional;

class SingleConnectionPoolTest {

    @OnEveryDatabase
    void totalsAreKeptOnOneConnection(Db db) {
        keepTotals(db, true);
    }

    @OnEveryDatabase
    void alsoWhereThePoolTurnsAutoCommitOff(Db db) {
        keepTotals(db, false);
    }

    private static void keepTotals(Db db, boolean autoCommit) {
        Charges.create(db, "(1, 'a', 1), (2, 'b', 2), (3, 'a', 4), (4, 'c', -8), (5, 'd', 16), (6, 'b', 32)");

        try (HikariDataSource pool = Pools.of(db.dataSource(), 1, autoCommit)) {
            Pipeline<Charge, ChargeFeatures, ChargeFeatureDao> pipeline = ChargeFeatureSet.on(pool)
                    .chunkSize(2)
                    .commitEvery(2)
                    .onBadRow(OnBadRow.QUARANTINE)
                    .prune(true);

            assertThat(pipeline.run().rejected()).isOne();
            assertThat(Charges.balances(db)).containsExactly("a|5", "b|34", "d|16");
            assertThat(pipeline.quarantine().map(QuarantinedRow::cause))
                    .singleElement()
                    .asString()
                    .contains("a negative amount");

            db.execute("UPDATE raw_charges SET amount = 8 WHERE id = 4", "DELETE FROM raw_charges WHERE account = 'd'");
            Charges.add(db, "(7, 'a', 64)");

            assertThat(counts(pipeline.run())).isEqualTo("2 fetched, 1 inserted, 1 updated, 1 deleted");
            assertThat(Charges.balances(db)).containsExactly("a|69", "b|34", "c|8");
            assertThat(pipeline.quarantine()).isEmpty();
            assertThat(pipeline.history())
                    .extracting(PastRun::failure)
                    .containsExactly(Optional.empty(), Optional.empty());
            assertThat(pool.getHikariPoolMXBean().getActiveConnections()).isZero();
        }
    }
}
