package dev.featwright.conformance.tables;

import static dev.featwright.conformance.support.Failures.failureOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.featwright.conformance.support.Db;
import dev.featwright.runtime.FeatwrightException;
import dev.featwright.runtime.Pipeline;
import dev.featwright.runtime.Plan;
import dev.featwright.runtime.RunReport;
import dev.featwright.runtime.Stage;
import java.util.List;

/** What every table that does not fit goes through. */
final class Mending {

    private Mending() {}

    /** Sees the run refused before any write, applies the DDL of its error, and gives the report of the next run. */
    static RunReport refuseThenMend(Db db, Pipeline<?, ?, ?> pipeline, String... reasons) {
        String table = pipeline.definition().table();
        long rows = db.count(table);
        List<String> columns = db.layout().columns(table);

        FeatwrightException refusal = failureOf(Stage.PLAN, pipeline::run);
        Plan<?> plan = pipeline.plan();

        assertThat(refusal)
                .hasMessageContainingAll(reasons)
                .hasMessageContaining(table)
                .hasMessageEndingWith(plan.ddl());
        assertThat(plan.refusal().orElseThrow()).contains(reasons);
        assertThat(db.count(table)).isEqualTo(rows);
        assertThat(db.layout().columns(table)).isEqualTo(columns);

        db.apply(plan.ddl());
        return pipeline.run();
    }
}
