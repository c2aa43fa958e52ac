package dev.featwright.spark.internal.training;

import static org.apache.spark.sql.functions.col;

import dev.featwright.runtime.internal.call.Failures;
import dev.featwright.training.internal.Choice;
import dev.featwright.training.internal.JoinSpec;
import dev.featwright.training.internal.Refusals;
import java.util.ArrayList;
import java.util.List;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;

/** Takes a spine through one join after another. Its rows carry their answers, so they need no numbers to meet again. */
public final class TrainingPlans {
    /** Stands where a table's name would. */
    static final String NAME = "training_set";

    /** A join, and where its rows are. */
    public record Part(JoinSpec join, SetRows rows) {}

    private TrainingPlans() {}

    public static Dataset<Row> of(Dataset<?> spine, String timeColumn, List<Part> parts) {
        return Failures.translate(NAME, () -> plan(spine, timeColumn, parts));
    }

    private static Dataset<Row> plan(Dataset<?> given, String timeColumn, List<Part> parts) {
        Refusals.requireJoins(parts.size());
        List<Choice> choices =
                parts.stream().map(part -> Choice.of(part.join())).toList();
        SpineDataset spine = new SpineDataset(given, timeColumn, choices);
        Dataset<Row> rows = spine.rows();
        List<Column> result = new ArrayList<>(spine.ownColumns());
        for (int at = 0; at < parts.size(); at++) {
            Choice choice = choices.get(at);
            ShippedChoice shipped = new ShippedChoice(choice);
            String answer = "answer" + at;
            rows = AsOfWindow.join(
                    rows, spine.probe(at, shipped), parts.get(at).rows().history(shipped), choice, answer);
            List<String> names = choice.named().names();
            for (int feature = 0; feature < names.size(); feature++) {
                result.add(col(answer).getField(History.feature(feature)).as(names.get(feature)));
            }
        }
        return rows.select(result.toArray(Column[]::new));
    }
}
