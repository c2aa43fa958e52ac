package dev.featwright.conformance.change;

import static dev.featwright.conformance.support.Reports.counts;
import static org.assertj.core.api.Assertions.assertThat;

import dev.featwright.conformance.support.Db;
import dev.featwright.conformance.support.Items;
import dev.featwright.conformance.support.OnEveryDatabase;
import dev.featwright.runtime.RunReport;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;

class EditedHelperTest {

    private static final String SALE = """
            package shop;

            import dev.featwright.Feature;
            import dev.featwright.FeatureSet;

            @FeatureSet(key = "id", source = "raw_items")
            public record Sale(long id, @Feature int price) {
                @Feature
                int gross() {
                    int net = price * 100;
                    return net + Tax.on(net);
                }
            }
            """;

    private static final String TAX = """
            package shop;

            final class Tax {
                static int on(int net) {
                    int percent = 20;
                    return net * percent / 100;
                }
            }
            """;

    private static Release original;
    private static Release tidied;
    private static Release taxRaised;

    @BeforeAll
    static void build(@TempDir Path folder) throws IOException {
        original = new Release(folder.resolve("original"), Map.of("Sale", SALE, "Tax", TAX));
        tidied = new Release(folder.resolve("tidied"), Map.of("Sale", tidy(SALE), "Tax", tidy(TAX)));
        taxRaised = new Release(folder.resolve("raised"), Map.of("Sale", SALE, "Tax", TAX.replace("20", "25")));
    }

    private static String tidy(String source) {
        return source.replace("net", "cents").replace("return", "// Amounts are in cents.\n\nreturn");
    }

    @AfterAll
    static void unload() throws IOException {
        for (Release release : List.of(original, tidied, taxRaised)) {
            release.close();
        }
    }

    private static RunReport run(Release release, Db db) throws ReflectiveOperationException {
        return release.pipeline("shop.SaleFeatureSet", db).run();
    }

    @OnEveryDatabase
    void anEditInAnotherClassIsBackfilled(Db db) throws ReflectiveOperationException {
        Items.create(db, 2);
        run(original, db);

        RunReport report = run(taxRaised, db);

        assertThat(report.changedFeatures()).containsExactly("gross");
        assertThat(counts(report)).isEqualTo("2 fetched, 2 updated");
        assertThat(db.rows("SELECT gross FROM sale_features ORDER BY id")).containsExactly("125", "250");
    }

    @OnEveryDatabase
    void commentsAndLocalNamesAreNoChange(Db db) throws ReflectiveOperationException {
        Items.create(db, 2);
        run(original, db);

        RunReport report = run(tidied, db);

        assertThat(report.changedFeatures()).isEmpty();
        assertThat(report.fetched()).isZero();
        assertThat(run(original, db).fetched())
                .as("the first build is not superseded")
                .isZero();
        assertThat(db.rows("SELECT gross FROM sale_features ORDER BY id")).containsExactly("120", "240");
    }
}
