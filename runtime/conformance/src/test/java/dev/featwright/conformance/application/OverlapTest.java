package dev.featwright.conformance.application;

import static org.assertj.core.api.Assertions.assertThat;

import com.zaxxer.hikari.HikariDataSource;
import dev.featwright.conformance.support.Db;
import dev.featwright.conformance.support.Eventually;
import dev.featwright.conformance.support.ItemFeatureSet;
import dev.featwright.conformance.support.Items;
import dev.featwright.conformance.support.OnEveryDatabase;
import dev.featwright.conformance.support.Pools;
import dev.featwright.conformance.support.TwoConnections;
import java.util.concurrent.atomic.AtomicBoolean;

class OverlapTest {

    @OnEveryDatabase
    void aFirstLoadWritesBeforeItHasReadEverything(Db db) {
        Items.create(db, 100);
        AtomicBoolean wroteMeanwhile = new AtomicBoolean();

        try (HikariDataSource pool = Pools.of(db.dataSource(), 2, true)) {
            TwoConnections.run(ItemFeatureSet.on(pool).chunkSize(10).filter(item -> {
                // The reader stands still half way, so only another connection can write.
                if (item.id() == 50) {
                    wroteMeanwhile.set(Eventually.holds(() -> hasWritten(db)));
                }
                return true;
            }));
        }

        assertThat(wroteMeanwhile).isTrue();
        assertThat(Items.stored(db)).isEqualTo(Items.upTo(100));
    }

    private static boolean hasWritten(Db db) {
        return db.log().executed().stream().anyMatch(sql -> sql.matches("(?s)(INSERT INTO|COPY) .item_features.*"));
    }
}
