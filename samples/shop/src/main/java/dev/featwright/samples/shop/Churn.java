package dev.featwright.samples.shop;

import dev.featwright.runtime.Join;
import dev.featwright.runtime.TrainingSet;
import javax.sql.DataSource;

/** Who will order nothing in the next quarter? */
final class Churn {

    static final String SPENT = "SUM__TOTAL__SUM_U__BACKWARD__3";
    static final String ACTIVE_MONTHS = "SUM__TOTAL__FREQ__BACKWARD__3";

    /** The label: 0 means that the customer has churned. */
    static final String ACTIVE_MONTHS_AHEAD = "SUM__TOTAL__FREQ__FORWARD__3";

    /** At the start of each quarter, those who had ordered by then. Any later customer would give the future away. */
    private static final String COHORT = """
            WITH cutoffs (cutoff) AS (VALUES ('2024-04-01'), ('2024-07-01'), ('2024-10-01'))
            SELECT DISTINCT customer_id, cutoff
            FROM order_features JOIN cutoffs ON placed_on < cutoff
            ORDER BY cutoff, customer_id""";

    private Churn() {}

    static TrainingSet trainingSet(DataSource database) {
        return TrainingSet.on(database)
                .spine(COHORT, "cutoff")
                .join(Join.of(ActivityFeatureSet.DEFINITION).features(SPENT, ACTIVE_MONTHS))
                .join(Join.labelsOf(ActivityFeatureSet.DEFINITION).features(ACTIVE_MONTHS_AHEAD));
    }
}
