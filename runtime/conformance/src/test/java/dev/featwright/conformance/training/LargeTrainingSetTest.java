package dev.featwright.conformance.training;

import static org.assertj.core.api.Assertions.assertThat;

import dev.featwright.Feature;
import dev.featwright.FeatureSet;
import dev.featwright.conformance.support.Db;
import dev.featwright.conformance.support.Items;
import dev.featwright.conformance.support.OnEveryDatabase;
import dev.featwright.conformance.support.Proxies;
import dev.featwright.conformance.support.SmallHeap;
import dev.featwright.runtime.TrainingRow;
import dev.featwright.runtime.TrainingSet;
import dev.featwright.testservers.Engine;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.util.Iterator;
import java.util.Objects;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.junit.jupiter.api.io.TempDir;

class LargeTrainingSetTest {

    private static final int ROWS = 200_000;
    private static final int PADDING = 400;

    @FeatureSet(key = "owner", eventTime = "step")
    record Memo(
            long owner,
            long step,
            @Feature long origin,
            @Feature String text) {}

    /** The spine, the table and the result are each larger than the heap. */
    @OnEveryDatabase(only = {Engine.SQLITE, Engine.POSTGRESQL, Engine.MARIADB})
    void joinsMoreThanTheHeapHolds(Db db, @TempDir Path folder) throws Exception {
        String padding = db.pick("printf('%%%ds', '')", "repeat(' ', %d)", "repeat(' ', %d)")
                .formatted(PADDING);
        db.execute(
                "CREATE TABLE counted AS SELECT n FROM " + Items.numbers(0, ROWS - 1),
                "CREATE VIEW cohort AS SELECT n, (n % 1000 * 919) % 1000 AS owner, n AS cutoff, " + padding
                        + " AS padding FROM counted");
        MemoFeatureSet.on(db.jdbi())
                .from("SELECT n % 1000 AS owner, n AS step, n AS origin, " + padding + " AS text FROM counted")
                .run();

        assertThat(SmallHeap.run(Job.class, db, folder)).containsExactly(ROWS + " rows, 0 wrong");
    }

    static final class Job {

        private Job() {}

        public static void main(String[] arguments) {
            DataSource database = Proxies.dataSource(() -> DriverManager.getConnection(System.getenv("JOB_URL")));
            long rows = 0;
            long wrong = 0;
            try (Stream<TrainingRow> all = TrainingSet.on(database)
                    .spine("SELECT * FROM cohort ORDER BY n", "cutoff")
                    .join(MemoFeatureSet.DEFINITION)
                    .stream()) {
                for (Iterator<TrainingRow> each = all.iterator(); each.hasNext(); rows++) {
                    wrong += isRight(each.next(), rows) ? 0 : 1;
                }
            }
            System.out.println(rows + " rows, " + wrong + " wrong");
        }

        /** An owner has a row at every step that ends in its own number. */
        private static boolean isRight(TrainingRow row, long n) {
            long step = n - Math.floorMod(n - n * 919 % 1000, 1000);
            return row.get("n", Number.class).longValue() == n
                    && Objects.equals(row.get("origin"), step < 0 ? null : step)
                    && Objects.equals(row.get("text"), step < 0 ? null : " ".repeat(PADDING));
        }
    }
}
