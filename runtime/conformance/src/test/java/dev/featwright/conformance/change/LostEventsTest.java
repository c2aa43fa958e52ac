package dev.featwright.conformance.change;

import static dev.featwright.conformance.support.Failures.failureOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.featwright.conformance.application.Charge;
import dev.featwright.conformance.application.ChargeFeatureDao;
import dev.featwright.conformance.application.ChargeFeatures;
import dev.featwright.conformance.application.Charges;
import dev.featwright.conformance.support.Db;
import dev.featwright.conformance.support.OnEveryDatabase;
import dev.featwright.runtime.Fetch;
import dev.featwright.runtime.Pipeline;
import dev.featwright.runtime.Stage;
import dev.featwright.runtime.Write;
import java.util.List;
import java.util.regex.Pattern;

class LostEventsTest {

    /** Only a plan from before the first run shows the table's DDL. */
    private static String eventsTable(Pipeline<?, ?, ?> pipeline) {
        return Pattern.compile("featwright_events\\w*")
                .matcher(pipeline.plan().ddl())
                .results()
                .findFirst()
                .orElseThrow()
                .group();
    }

    @OnEveryDatabase
    void totalsWhoseEventsTableWasDroppedAreNotDoubled(Db db) {
        refusedUntilOverwritten(db, "DROP TABLE ");
    }

    @OnEveryDatabase
    void norAreThoseWhoseEventsTableWasEmptied(Db db) {
        refusedUntilOverwritten(db, "DELETE FROM ");
    }

    /** Handing rows over may create the table anew, which must not pass for the record that was lost. */
    @OnEveryDatabase
    void anUpsertInBetweenDoesNotHideTheLoss(Db db) {
        Pipeline<Charge, ChargeFeatures, ChargeFeatureDao> pipeline = Charges.create(db, "(1, 'a', 10)");
        String events = eventsTable(pipeline);
        pipeline.run();
        db.execute("DROP TABLE " + events);

        pipeline.dao().upsert(List.of(new ChargeFeatures("a", 1)));

        assertThat(failureOf(Stage.PLAN, pipeline::run)).hasMessageContaining("count them twice");
        assertThat(Charges.balances(db)).containsExactly("a|11");
    }

    private static void refusedUntilOverwritten(Db db, String loss) {
        Pipeline<Charge, ChargeFeatures, ChargeFeatureDao> pipeline = Charges.create(db, "(1, 'a', 10), (2, 'a', 5)");
        String events = eventsTable(pipeline);
        pipeline.run();
        db.execute(loss + events);
        Charges.add(db, "(3, 'a', 1)");

        for (Fetch fetch : List.of(Fetch.DELTA, Fetch.sinceWatermark(10), Fetch.ALL)) {
            assertThat(failureOf(Stage.PLAN, pipeline.fetch(fetch)::run))
                    .hasMessageContainingAll("count them twice", events, "Write.OVERWRITE");
        }
        assertThat(Charges.balances(db)).containsExactly("a|15");

        pipeline.write(Write.OVERWRITE).run();
        assertThat(pipeline.run().fetched()).isZero();
        assertThat(Charges.balances(db)).containsExactly("a|16");
    }
}
