package dev.featwright.samples.benchmarks.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.featwright.samples.benchmarks.runs.Scenario;
import dev.featwright.testservers.Engine;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import org.junit.jupiter.api.Test;

class ShapeSummaryTest {

    @Test
    void givesEachRatioThenTheGeometricMeanAndTheLowestOfEachDatabase() {
        StringWriter printed = new StringWriter();

        new ShapeSummary(List.of(
                        new Ratio(Engine.SQLITE, "uuid", Scenario.FIRST_LOAD, 8),
                        new Ratio(Engine.MARIADB, "uuid", Scenario.FIRST_LOAD, 3),
                        new Ratio(Engine.SQLITE, "wide", Scenario.NEW_ROWS, 0.5)))
                .print(new PrintWriter(printed));

        assertThat(printed.toString().lines())
                .containsSubsequence(
                        "| Database | Shape | first load | 1% new |",
                        "| SQLite | uuid | 8.00 | - |",
                        "| SQLite | wide | - | 0.50 |",
                        "| MariaDB | uuid | 3.00 | - |",
                        "| SQLite | 2.00 | 0.50 | wide: 1% new |",
                        "| MariaDB | 3.00 | 3.00 | uuid: first load |");
    }
}
