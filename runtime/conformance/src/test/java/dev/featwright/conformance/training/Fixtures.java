package dev.featwright.conformance.training;

import dev.featwright.conformance.support.Db;
import dev.featwright.conformance.training.Sets.Balance;
import dev.featwright.runtime.Source;
import dev.featwright.runtime.TrainingSet;
import dev.featwright.runtime.data.Column;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.data.ValueType;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

final class Fixtures {

    private Fixtures() {}

    /** Account "a" holds 10 from March 1 and 20 from March 10. "b" holds 30 from March 5. */
    static void storeBalances(Db db) {
        BalanceFeatureSet.on(db.jdbi())
                .from(Source.of(List.of(
                        new Balance("a", day(1), 10L, "new"),
                        new Balance("a", day(10), 20L, "open"),
                        new Balance("b", day(5), 30L, "new"))))
                .run();
    }

    /** A spine of account "a" and item 1 at some times, in a column {@code cutoff}. */
    static TrainingSet at(Db db, ValueType type, Object... times) {
        Schema columns = new Schema(List.of(
                Column.of("account", ValueType.TEXT), Column.of("item", ValueType.INT), Column.of("cutoff", type)));
        Source.Part rows = Source.Part.of(
                "times", null, columns.names(), () -> Stream.of(times).map(time -> Arrays.asList("a", 1, time)));
        return TrainingSet.on(db.jdbi()).spine(Source.of("times", () -> List.of(rows)), columns, "cutoff");
    }

    static List<Object> column(TrainingSet training, String name) {
        return training.stream().map(row -> row.get(name)).toList();
    }

    static LocalDate day(int ofMarch) {
        return LocalDate.of(2024, 3, ofMarch);
    }
}
