package dev.featwright.spark.internal.training;

import dev.featwright.runtime.data.Column;
import dev.featwright.runtime.data.Schema;
import dev.featwright.spark.internal.rows.BatchPlans;
import dev.featwright.training.internal.Choice;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;

/** A set's rows in a dataset, where a feature of a fact set has its full name or that of its column. */
final class DatasetRows extends SetRows {
    private final Dataset<?> rows;

    DatasetRows(Dataset<?> rows) {
        this.rows = rows;
    }

    @Override
    Dataset<Row> history(ShippedChoice join) {
        History history = new History(
                join, columns(join.get()), "the dataset of " + join.get().join().name());
        return BatchPlans.map(rows, history.read(), history.schema(), history);
    }

    private Schema columns(Choice choice) {
        Set<String> present = Set.copyOf(List.of(rows.columns()));
        List<Column> columns = new ArrayList<>();
        for (Column column : choice.join().set().layout().head.columns()) {
            columns.add(column.readFrom(column.name()));
        }
        for (int at = 0; at < choice.stored().size(); at++) {
            Column column = choice.stored().column(at);
            String fullName = choice.named()
                    .column(at)
                    .name()
                    .substring(choice.join().prefix().length());
            columns.add(column.readFrom(present.contains(fullName) ? fullName : column.name()));
        }
        return new Schema(columns);
    }
}
