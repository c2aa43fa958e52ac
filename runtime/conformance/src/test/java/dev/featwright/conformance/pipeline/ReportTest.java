package dev.featwright.conformance.pipeline;

import static dev.featwright.conformance.support.Reports.counts;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.featwright.conformance.support.Db;
import dev.featwright.conformance.support.Item;
import dev.featwright.conformance.support.Items;
import dev.featwright.conformance.support.OnEveryDatabase;
import dev.featwright.conformance.support.TwoConnections;
import dev.featwright.runtime.ChunkReport;
import dev.featwright.runtime.Pipeline;
import dev.featwright.runtime.RunReport;
import dev.featwright.runtime.Stage;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

class ReportTest {

    @OnEveryDatabase
    void describesTheRun(Db db) {
        Pipeline<Item, ?, ?> pipeline = Items.create(db, 5);
        db.execute("UPDATE raw_items SET price = 1e308 WHERE id = 5");
        Instant before = Instant.now();

        RunReport report = pipeline.filter(item -> item.id() != 2).chunkSize(2).run();

        assertThat(counts(report)).isEqualTo("5 fetched, 1 filtered, 4 inserted");
        assertThat(report.table()).isEqualTo("item_features");
        assertThat(report.dialect()).isEqualTo(db.dialect());
        assertThat(report.nonFinite()).isEqualTo(1);
        assertThat(report.rejected()).isZero();
        assertThat(report.tableCreated()).isTrue();
        assertThat(report.columnsAdded()).isEmpty();
        assertThat(report.extraColumns()).isEmpty();
        assertThat(List.of(before, report.start(), report.end(), Instant.now())).isSorted();
        assertThat(report.stages()).containsOnlyKeys(Stage.values());
        assertThat(Stream.of(Stage.FETCH, Stage.COMPUTE, Stage.WRITE)
                        .map(stage -> report.stages().get(stage).rows()))
                .containsExactly(5L, 4L, 4L);
        assertThat(report.chunks())
                .extracting(ChunkReport::number, ChunkReport::fetched, ChunkReport::filtered, ChunkReport::inserted)
                .containsExactly(tuple(1L, 2, 1, 1), tuple(2L, 2, 0, 2), tuple(3L, 1, 0, 1));
        assertThat(report.toString())
                .startsWith("item_features on " + db.dialect().product() + ": 5 fetched, 4 inserted")
                .contains("1 filtered", "created the table");
    }

    @OnEveryDatabase
    void listenersHearEachChunkOnTheCallersThread(Db db) {
        List<ChunkReport> heard = new ArrayList<>();
        List<Thread> threads = new ArrayList<>();

        RunReport report = TwoConnections.run(Items.create(db, 5)
                .chunkSize(2)
                .listener(chunk -> {
                    // A run that was given up for want of a second connection wrote no row.
                    if (chunk.inserted() > 0) {
                        heard.add(chunk);
                    }
                })
                .listener(chunk -> threads.add(Thread.currentThread())));

        assertThat(heard).hasSize(3).isEqualTo(report.chunks());
        assertThat(threads).containsOnly(Thread.currentThread());
    }
}
