package dev.featwright.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.featwright.cli.shop.SpendingFeatureSet;
import dev.featwright.files.Csv;
import dev.featwright.runtime.Join;
import dev.featwright.runtime.TrainingRow;
import dev.featwright.runtime.TrainingSet;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The examples of the manual's page on training sets. */
class TrainingManualTest {

    private Shop shop;
    private Jdbi jdbi;

    @BeforeEach
    void fill(@TempDir Path folder) throws IOException {
        shop = new Shop(folder);
        jdbi = Jdbi.create(shop.url());
        SpendingFeatureSet.on(jdbi)
                .from(Csv.file(shop.file("sales.csv", Shop.SALES)))
                .run();
    }

    @Test
    void aQueryToAFile() {
        Path file = shop.folder().resolve("train.csv");
        shop.execute(
                "CREATE TABLE cohort (customer_id INT, cutoff DATE, churned BOOLEAN)",
                "INSERT INTO cohort VALUES (7, '2024-02-29', 1), (8, '2024-03-01', 0)");

        long rows = TrainingSet.on(jdbi)
                .spine("SELECT customer_id, cutoff, churned FROM cohort", "cutoff")
                .join(SpendingFeatureSet.DEFINITION)
                .writeTo(Csv.target(file));

        assertThat(rows).isEqualTo(2);
        assertThat(file).hasContent("""
                customer_id,cutoff,churned,SUM__ITEMS,SUM__ITEMS__ULT_MES__BACKWARD
                7,2024-02-29,true,3.0,3.0
                8,2024-03-01,false,,
                """);
    }

    @Test
    void aFileToAStream() throws IOException {
        Path cohort = shop.file("cohort.csv", "buyer;cutoff\n7.0;01.02.2024\n7;29.02.2024\n");

        TrainingSet training = TrainingSet.on(jdbi)
                .spine(Csv.file(cohort), "cutoff")
                .join(Join.of(SpendingFeatureSet.DEFINITION)
                        .key("customer_id", "buyer")
                        .features("SUM__ITEMS")
                        .prefix("last_month_")
                        .maxAge(Duration.ofDays(10)))
                .join(Join.labelsOf(SpendingFeatureSet.DEFINITION).key("customer_id", "buyer"));

        assertThat(training.stream().map(TrainingRow::values))
                .containsExactly(
                        List.of(7L, LocalDate.of(2024, 2, 1), 3.0, 4.0),
                        Arrays.asList(7L, LocalDate.of(2024, 2, 29), null, 4.0));
    }
}
