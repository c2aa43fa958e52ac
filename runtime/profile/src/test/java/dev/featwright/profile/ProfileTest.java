package dev.featwright.profile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.featwright.files.Csv;
import dev.featwright.runtime.FeatwrightException;
import dev.featwright.runtime.OnBadRow;
import dev.featwright.runtime.Pipeline;
import dev.featwright.testservers.Engine;
import dev.featwright.testservers.Servers;
import dev.featwright.testservers.TestDatabase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ProfileTest {

    private TestDatabase database;
    private Jdbi jdbi;

    private void createOrders(Engine engine) {
        assumeTrue(Servers.selected().contains(engine) && Servers.find(engine).isPresent());
        database = Servers.require(engine).createDatabase();
        jdbi = Jdbi.create(database.dataSource());
        execute("""
                CREATE TABLE orders (id BIGINT, customer BIGINT, placed DATE, channel VARCHAR(10),
                  gross DOUBLE PRECISION, discount DOUBLE PRECISION)""");
        execute("""
                INSERT INTO orders VALUES (1, 101, '2024-01-05', 'web', 120, NULL), (2, 102, '2024-01-09', 'shop', 250, 25),
                  (3, 103, '2024-01-20', 'web', 80, 5), (4, 101, '2024-01-30', 'web', 310, 30)""");
    }

    private void execute(String sql) {
        jdbi.useHandle(handle -> handle.execute(sql));
    }

    @AfterEach
    void dropDatabase() {
        if (database != null) {
            database.close();
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"SQLITE", "POSTGRESQL"})
    void printsWhatTheManualShowsWithoutARun(Engine engine) throws IOException {
        createOrders(engine);

        Profile profile = Profile.of(OrderFeatureSet.on(jdbi));

        ColumnProfile net = profile.features().column("net");
        double median = net.quartiles().orElseThrow().median().doubleValue();

        assertThat(median).isEqualTo(172.5);
        assertThat(profile.stored()).isFalse();
        assertThat(profile.source().preview().get(0))
                .containsExactly(Optional.of("1"), Optional.of("web"), Optional.of("120"), Optional.empty());
        assertThat(OrderFeatureSet.on(jdbi).status().exists()).isFalse();
        assertThat(Files.readString(Path.of("../../docs/reference/statistics.md")))
                .contains("```\n" + profile + "```");
    }

    @Test
    void setsThatCombineRowsHaveTheStoredFeatures() {
        createOrders(Engine.SQLITE);
        SpendingFeatureSet.on(jdbi).run();
        LastOrderFeatureSet.on(jdbi).run();
        MonthFeatureSet.on(jdbi).run();

        Profile totals = Profile.of(SpendingFeatureSet.on(jdbi));
        Profile newest = Profile.of(LastOrderFeatureSet.on(jdbi));
        Profile months = Profile.of(MonthFeatureSet.on(jdbi));

        assertThat(List.of(totals, newest, months))
                .allMatch(profile -> profile.stored()
                        && profile.source().rows() == 4
                        && profile.features().rows() == 3);
        assertThat(range(totals.features(), "gross")).isEqualTo("80 to 430");
        assertThat(newest.features().column("gross").quartiles().orElseThrow().median())
                .hasToString("250");
        assertThat(range(months.features(), "sum__gross")).isEqualTo("80 to 430");
    }

    @Test
    void aSetThatMergesMustHaveRun() {
        createOrders(Engine.SQLITE);

        assertThatThrownBy(() -> Profile.of(SpendingFeatureSet.on(jdbi)))
                .isInstanceOf(FeatwrightException.class)
                .hasMessageContaining("Run the pipeline first");
        assertThat(range(Profile.ofSource(SpendingFeatureSet.on(jdbi)), "gross"))
                .isEqualTo("80 to 310");
    }

    @Test
    void aTableNeedsNoSource() {
        createOrders(Engine.SQLITE);
        OrderFeatureSet.on(jdbi).run();
        execute("DROP TABLE orders");

        assertThat(range(Profile.ofTable(OrderFeatureSet.on(jdbi)), "net")).isEqualTo("75 to 280");
    }

    @Test
    void badAndFilteredRowsHaveNoFeatures() {
        createOrders(Engine.SQLITE);
        execute("INSERT INTO orders (id, gross) VALUES (5, 'abc')");

        Profile profile = Profile.of(OrderFeatureSet.on(jdbi).filter(order -> order.id() != 4));

        assertThat(profile.badRows()).isEqualTo(1);
        assertThat(profile.source().rows()).isEqualTo(5);
        assertThat(range(profile.features(), "net")).isEqualTo("75 to 225");
        assertThat(profile.toString()).contains("Bad rows: 1");
    }

    @Test
    void aFileGivesTheSameProfileAsATableBeforeAndAfterItIsTaken(@TempDir Path folder) throws IOException {
        createOrders(Engine.SQLITE);
        execute("INSERT INTO orders (id, channel, gross, discount) VALUES (5, 'shop', 'abc', 1)");
        Path file = Files.writeString(folder.resolve("orders.csv"), """
                Gross,ID,Channel,Discount
                120,1,web,
                250,2,shop,25
                80,3,web,5
                310,4,web,30
                abc,5,shop,1
                """);
        Pipeline<Order, ?, ?> pipeline = OrderFeatureSet.on(jdbi).from(Csv.file(file));
        Profile ofTable = Profile.of(OrderFeatureSet.on(jdbi));

        assertThat(ofTable.badRows()).isEqualTo(1);
        assertThat(Profile.of(pipeline)).isEqualTo(ofTable);
        assertThat(pipeline.onBadRow(OnBadRow.QUARANTINE).run().inserted()).isEqualTo(4);
        assertThat(Profile.of(pipeline)).isEqualTo(ofTable);
    }

    @ParameterizedTest
    @EnumSource(Statistic.class)
    void givesOnlyWhatIsAskedFor(Statistic wanted) {
        createOrders(Engine.SQLITE);

        TableProfile all = Profile.ofSource(OrderFeatureSet.on(jdbi));
        TableProfile some = Profile.ofSource(OrderFeatureSet.on(jdbi), EnumSet.of(wanted));

        for (String name : List.of("channel", "discount")) {
            assertThat(some.column(name).count()).isEqualTo(all.column(name).count());
            for (Statistic statistic : Statistic.values()) {
                assertThat(figure(some, name, statistic))
                        .isEqualTo(
                                statistic == wanted
                                        ? Optional.of(
                                                figure(all, name, statistic).orElseThrow())
                                        : Optional.empty());
            }
        }
    }

    @Test
    void theManualsChoiceLeavesOutTheRest() {
        createOrders(Engine.SQLITE);

        Profile profile = Profile.of(OrderFeatureSet.on(jdbi), EnumSet.of(Statistic.MEAN, Statistic.RANGE));

        assertThat(profile.toString()).contains("mean", "max").doesNotContain("50%", "distinct");
        assertThatThrownBy(() -> profile.features().column("nett"))
                .hasMessage("There is no column \"nett\". Columns: id, net, large.");
    }

    @Test
    void anEmptySourceHasCountsOfZero() {
        createOrders(Engine.SQLITE);
        execute("DELETE FROM orders");

        Profile profile = Profile.of(OrderFeatureSet.on(jdbi));

        assertThat(profile.features().column("net").count()).isZero();
        assertThat(profile.toString()).startsWith("Source: 0 rows");
    }

    private static Optional<?> figure(TableProfile table, String name, Statistic statistic) {
        ColumnProfile column = table.column(name);
        return switch (statistic) {
            case MEAN -> column.mean();
            case RANGE -> column.range();
            case QUARTILES -> column.quartiles();
            case HISTOGRAM -> column.histogram();
            case DISTINCT -> column.distinct();
            case FREQUENT_VALUES -> column.frequentValues();
            case PREVIEW -> table.preview().stream().findFirst();
        };
    }

    private static String range(TableProfile table, String column) {
        ColumnProfile.Range range = table.column(column).range().orElseThrow();
        return range.minimum() + " to " + range.maximum();
    }
}
