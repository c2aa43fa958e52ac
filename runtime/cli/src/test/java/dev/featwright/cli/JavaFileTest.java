package dev.featwright.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.featwright.cli.shop.Order;
import dev.featwright.cli.shop.OrderFeatureSet;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A record is edited, while the class path still has its last build. */
class JavaFileTest {

    private Shop shop;
    private Path edited;

    @BeforeEach
    void edit(@TempDir Path folder) throws IOException {
        shop = new Shop(folder);
        shop.createRawOrders();
        String built = Files.readString(Path.of("src/test/java/dev/featwright/cli/shop/Order.java"));
        edited = shop.file("Order.java", built.replace("valueOf(quantity)", "valueOf(quantity * 100L)"));
    }

    @Test
    void theFileIsRunAndItsChangeRedoesTheRows() {
        shop.call("run", "Order").done();

        assertThat(shop.call("run", edited).done()).contains("2 updated");
        assertThat(shop.column("SELECT total FROM order_features ORDER BY order_id"))
                .containsExactly("250", "-1000");
    }

    @Test
    void aFileIsCompiledAgainOnlyIfASourceHasChanged() throws IOException {
        Path cache = shop.folder().resolve("cache");
        String record =
                "@dev.featwright.FeatureSet(key = \"order_id\", source = \"raw_orders\") record Fee(long orderId) { @dev.featwright.Feature int fee() { return %s; } }";
        Path fee = shop.file("fees/Fee.java", record.formatted("Rates.FEE"));
        System.setProperty("featwright.cache", cache.toString());
        try {
            shop.file("fees/Rates.java", "class Rates { static final int FEE = 1; }");
            assertThat(feeOf(fee)).isEqualTo("1");
            Path first = cache.toFile().listFiles()[0].toPath();
            assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(first)))
                    .isEqualTo("rwx------");
            shop.file("fees/Rates.java", "class Rates { static final int FEE = 2; }");
            assertThat(feeOf(fee)).isEqualTo("2");

            // Only a command that takes its classes from the cache can notice this.
            Files.delete(first.resolve("FeeFeatureSet.class"));
            shop.file("fees/Rates.java", "class Rates { static final int FEE = 1; }");
            assertThat(shop.call("run", fee).misused()).contains("has no record");

            shop.file("fees/Fee.java", record.formatted("far.Rates.FEE"));
            for (String value : List.of("3", "4")) {
                shop.file(
                        "fees/far/Rates.java",
                        "package far; public class Rates { public static final int FEE = " + value + "; }");
                assertThat(feeOf(fee)).isEqualTo(value);
            }
        } finally {
            System.clearProperty("featwright.cache");
        }
    }

    private String feeOf(Path record) {
        shop.call("run", record).done();
        return shop.column("SELECT fee FROM fee_features").get(0);
    }

    @Test
    void aClassBesideItWithAGeneratedNameIsReported() throws IOException {
        shop.file("Part.java", "@dev.featwright.FeatureSet(key = \"id\") record Part(long id) {}");
        shop.file("PartFeatures.java", "class PartFeatures {}");

        assertThat(Outcome.of("ddl", shop.folder().resolve("Part.java"), "--dialect", "sqlite")
                        .failed())
                .contains("ClassClash");
    }

    @Test
    void theApplicationsOwnSetUpIsNotPassedOver() {
        StringWriter err = new StringWriter();

        int exitCode = Main.create()
                .set(Order.class, database -> OrderFeatureSet.on(database).limit(1))
                .execute(
                        new PrintWriter(Writer.nullWriter()),
                        new PrintWriter(err),
                        "run",
                        edited.toString(),
                        "--url",
                        shop.url());

        assertThat(exitCode).isEqualTo(2);
        assertThat(err.toString()).contains("Name it by its class");
    }
}
