package dev.featwright.catalog;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.featwright.files.Csv;
import dev.featwright.runtime.FeatwrightException;
import dev.featwright.runtime.OnBadRow;
import dev.featwright.runtime.Pipeline;
import dev.featwright.runtime.Source;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** What is in the file, whether or not the page would show it. */
class CatalogTest {

    @TempDir
    Path folder;

    private Shop shop;
    private Path page;

    @BeforeEach
    void createShop() {
        shop = Shop.in(folder);
        page = folder.resolve("site/catalog.html");
    }

    @ParameterizedTest
    @CsvSource({"DEFINITIONS, 1", "COUNTS, 2", "STATISTICS, 5", "ROWS, 10"})
    void eachLevelAddsToTheOneBefore(Detail detail, int shown) throws IOException {
        shop.spending().run();
        shop.add(201, "web", "quarantined-cell");
        shop.orders().onBadRow(OnBadRow.QUARANTINE).run();
        shop.add(202, "web", "failing-cell");
        assertThatThrownBy(() -> shop.spending()
                        .from("SELECT * FROM orders WHERE id = 202")
                        .run())
                .isInstanceOf(FeatwrightException.class);
        List<String> fromLeastToMostPrivate = List.of(
                "What the customer paid.",
                "\"distinct\":200",
                "987654.25",
                "\"web\"",
                "\"watermark\"",
                "pigeon",
                "customer-1",
                "@example.com",
                "quarantined-cell",
                "failing-cell");

        List<String> problems =
                Catalog.of(shop.orders(), shop.spending()).detail(detail).writeTo(page);

        assertThat(problems).isEmpty();
        assertThat(fromLeastToMostPrivate.stream().filter(data()::contains))
                .containsExactlyElementsOf(fromLeastToMostPrivate.subList(0, shown));
    }

    @ParameterizedTest
    @EnumSource(names = {"STATISTICS", "ROWS"})
    void aNumberThatIsAKeyIsShownOnlyWithRows(Detail detail) throws IOException {
        shop.add(4111111111111111L, "web", 1);
        shop.orders().run();

        Catalog.of(shop.orders(), shop.spending()).detail(detail).writeTo(page);

        assertThat(data().contains("4111111111111111")).isEqualTo(detail == Detail.ROWS);
    }

    @ParameterizedTest
    @CsvSource({"1, 4", "50000, 21", "3600000000, 21"})
    void noTwoBinsOfTimesLookAlike(long microsApart, int edges) throws IOException {
        Instant start = Instant.parse("2024-05-31T18:00:00Z");
        List<Tap> taps = LongStream.rangeClosed(0, 2)
                .mapToObj(at -> Duration.of(at * microsApart, ChronoUnit.MICROS))
                .map(later -> new Tap(later.toNanos(), start.plus(later), later.plusDays(10_000)))
                .toList();

        Catalog.of(TapFeatureSet.on(shop.jdbi()).from(Source.of(taps))).writeTo(page);

        assertThat(Pattern.compile("\"edges\":\\[(.*?)]")
                        .matcher(data())
                        .results()
                        .map(found -> List.of(found.group(1).split(",", -1))))
                .isNotEmpty()
                .allSatisfy(labels -> {
                    assertThat(labels).hasSize(edges);
                    // The last bin may end where it starts.
                    assertThat(labels.subList(0, edges - 1)).doesNotHaveDuplicates();
                });
    }

    @Test
    @EnabledOnOs({OS.LINUX, OS.MAC})
    void aPrivatePageStaysPrivate() throws IOException {
        Set<PosixFilePermission> owner = PosixFilePermissions.fromString("rw-------");
        Catalog.of(shop.orders()).writeTo(page);
        Files.setPosixFilePermissions(page, owner);

        Catalog.of(shop.orders()).detail(Detail.ROWS).writeTo(page);

        assertThat(Files.getPosixFilePermissions(page)).isEqualTo(owner);
    }

    @Test
    void theManualsCallChangesNothingInTheDatabase() throws IOException {
        Jdbi jdbi = shop.jdbi();
        byte[] before = Files.readAllBytes(folder.resolve("shop.db"));

        List<String> problems = Catalog.of(OrderFeatureSet.on(jdbi), SpendingFeatureSet.on(jdbi))
                .title("Shop features")
                .writeTo(page);

        assertThat(problems).isEmpty();
        assertThat(folder.resolve("shop.db")).hasBinaryContent(before);
        assertThat(data()).contains("Shop features", "\"computedRows\":200");
    }

    @Test
    void aSourceThatIsGoneCostsOnlyItsOwnStatistics() throws IOException {
        shop.orders().run();
        shop.execute("DROP TABLE orders");

        assertThat(Catalog.of(shop.orders()).writeTo(page))
                .singleElement()
                .asString()
                .startsWith("Order: The source could not be read.")
                .contains("no such table");
        assertThat(data())
                .contains("987654.25", "The source could not be read.")
                .doesNotContain("no such table");
    }

    @Test
    void aSourceThatCannotBeReadIsNamedAndItsTextStaysOut() throws IOException {
        shop.orders().run();
        Path broken = Files.writeString(folder.resolve("broken.csv"), "private-cell,other\n1,2\n");
        Pipeline<Order, ?, ?> once =
                shop.orders().from(Source.of(Stream.of(new Order(900, "", "", null, "", 1, null))));
        once.run();

        List<String> problems = Catalog.of(
                        shop.orders().from(Csv.file(folder.resolve("gone.csv"))),
                        shop.orders().from(Csv.file(broken)),
                        once)
                .writeTo(page);

        assertThat(problems)
                .allMatch(problem -> problem.startsWith("Order: The source could not be read."))
                .satisfiesExactly(
                        problem -> assertThat(problem).contains("gone.csv"),
                        problem -> assertThat(problem).contains("broken.csv", "private-cell"),
                        problem -> assertThat(problem).contains("once"));
        assertThat(data()).contains("987654.25").doesNotContain("private-cell");
    }

    @Test
    void aFeatureThatIsNotStoredYetIsComputedFromTheSource() throws IOException {
        shop.orders().run();
        shop.execute("ALTER TABLE order_features DROP COLUMN net");

        assertThat(Catalog.of(shop.orders()).writeTo(page))
                .singleElement()
                .asString()
                .contains("no column \"net\"");
        assertThat(data()).contains("\"computedRows\":200");
    }

    @Test
    void aPasswordIsNeitherInThePageNorInAMessage() throws IOException {
        Jdbi withoutDriver = Jdbi.create("jdbc:none:shop?password=hunter2");

        List<String> problems = Catalog.of(
                        OrderFeatureSet.on(withoutDriver),
                        shop.orders().from("SELECT * FROM orders WHERE email <> 'dbname=shop password=hunter2'"))
                .detail(Detail.ROWS)
                .writeTo(page);

        assertThat(problems).singleElement().asString().contains("password=***");
        assertThat(data()).contains("What the customer paid.", "dbname=shop").doesNotContain("hunter2");
    }

    @Test
    void aFailureLeavesTheEarlierPageAndNoDraft() throws IOException {
        Catalog.of(shop.orders()).writeTo(page);
        byte[] earlier = Files.readAllBytes(page);
        Catalog failing = Catalog.of(shop.orders().filter(order -> {
            throw new LinkageError("stop");
        }));

        assertThatThrownBy(() -> failing.writeTo(page)).hasMessage("stop");
        assertThat(page).hasBinaryContent(earlier);
        try (Stream<Path> files = Files.list(page.getParent())) {
            assertThat(files).containsExactly(page);
        }
    }

    @Test
    void aFileThatCannotBeWrittenIsNamed() {
        assertThatThrownBy(() -> Catalog.of(shop.orders()).writeTo(folder.resolve("shop.db/catalog.html")))
                .isInstanceOf(UncheckedIOException.class)
                .hasMessageContainingAll("Could not write", "catalog.html");
    }

    private String data() throws IOException {
        String text = Files.readString(page);
        return text.substring(text.indexOf("id=\"data\">"));
    }
}
