package dev.featwright.spark.internal.training;

import static org.apache.spark.sql.functions.bitwise_not;
import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.concat;
import static org.apache.spark.sql.functions.concat_ws;
import static org.apache.spark.sql.functions.lit;
import static org.apache.spark.sql.functions.max_by;
import static org.apache.spark.sql.functions.monotonically_increasing_id;
import static org.apache.spark.sql.functions.raise_error;
import static org.apache.spark.sql.functions.struct;
import static org.apache.spark.sql.functions.when;

import dev.featwright.runtime.internal.row.Layout;
import dev.featwright.training.internal.Choice;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.expressions.Window;
import org.apache.spark.sql.expressions.WindowSpec;

/**
 * One as-of join, in one shuffle. The spine's rows are sorted in among the stored rows of their key, each after those that
 * were known by its time, and get the best of the rows before them. No pairs are formed, and Spark spills a large key.
 */
final class AsOfWindow {
    private static final String IN_SPINE = "in_spine";
    private static final String EARLIEST = "earliest";
    private static final String RANK = "standing";
    private static final String VALUES = "stored";
    private static final String BEST = "best";
    private static final String RIVAL = "rival";

    private AsOfWindow() {}

    /** The spine with one more column: a struct of the features, or NULL. */
    static Dataset<Row> join(Dataset<Row> spine, Probe probe, Dataset<Row> history, Choice choice, String answer) {
        List<Column> own = Stream.of(spine.columns()).map(name -> col(name)).toList();
        Column[] key = IntStream.range(0, probe.key().size())
                .mapToObj(part -> col(History.head(part)))
                .toArray(Column[]::new);
        WindowSpec before = Window.partitionBy(key)
                .orderBy(col(History.KNOWN).asc_nulls_first(), col(IN_SPINE))
                .rowsBetween(Window.unboundedPreceding(), Window.currentRow());
        Column digest = col(VALUES).getField(History.DIGEST);
        Column best = max_by(col(VALUES), ranked(digest)).over(before);
        // Of several rows that rank first this takes the other extreme, so the two differ if any of those rows do.
        Column rival = max_by(digest, ranked(bitwise_not(digest))).over(before);

        Column ambiguous = col(BEST).getField(History.DIGEST).notEqual(col(RIVAL));
        Column found = when(
                col(BEST).getField(History.DATED).geq(col(EARLIEST)),
                when(ambiguous, refusal(choice, key)).otherwise(col(BEST)));
        return probes(spine, own, probe)
                .unionByName(candidates(history, choice), true)
                .select(col("*"), best.as(BEST), rival.as(RIVAL))
                .where(col(IN_SPINE))
                .select(Stream.concat(own.stream(), Stream.of(found.as(answer))).toArray(Column[]::new));
    }

    private static Column ranked(Column tieBreak) {
        return when(col(RANK).isNotNull(), struct(col(RANK), tieBreak));
    }

    private static Dataset<Row> probes(Dataset<Row> spine, List<Column> own, Probe probe) {
        List<Column> columns = new ArrayList<>(own);
        for (int part = 0; part < probe.key().size(); part++) {
            columns.add(probe.key().get(part).as(History.head(part)));
        }
        columns.addAll(List.of(
                probe.latest().as(History.KNOWN),
                probe.earliest().as(EARLIEST),
                lit(true).as(IN_SPINE)));
        return spine.select(columns.toArray(Column[]::new));
    }

    /** Unlike a table, a dataset may hold several versions of a row. Of those that were known, the last counts. */
    private static Dataset<Row> candidates(Dataset<Row> history, Choice choice) {
        Layout layout = choice.join().set().layout();
        Column rank = layout.updatedAt == Layout.NONE
                ? struct(col(History.DATED))
                : struct(col(History.DATED), col(History.head(layout.updatedAt)));
        // In a set that merges, two equal rows may be two events that were never added up.
        Column digest = layout.merges ? monotonically_increasing_id() : col(History.DIGEST);
        Stream<Column> features = IntStream.range(0, choice.stored().size()).mapToObj(at -> col(History.feature(at)));
        Column values = struct(Stream.concat(Stream.of(col(History.DATED), digest.as(History.DIGEST)), features)
                .toArray(Column[]::new));

        List<Column> columns = new ArrayList<>();
        for (int part = 0; part < layout.key.size(); part++) {
            String name = History.head(part);
            columns.add(
                    SpineDataset.comparable(col(name), layout.key.column(part)).as(name));
        }
        columns.addAll(List.of(col(History.KNOWN), lit(false).as(IN_SPINE), rank.as(RANK), values.as(VALUES)));
        return history.select(columns.toArray(Column[]::new));
    }

    private static Column refusal(Choice choice, Column[] key) {
        Column[] parts = Stream.of(key).map(part -> part.cast("string")).toArray(Column[]::new);
        return raise_error(concat(
                lit("The dataset of " + choice.join().name() + " has several rows for the key ("),
                concat_ws(", ", parts),
                lit(") and one time, and nothing tells which of them counts. Keep one, or join the feature table.")));
    }
}
