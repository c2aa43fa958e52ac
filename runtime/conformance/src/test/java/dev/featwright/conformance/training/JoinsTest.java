package dev.featwright.conformance.training;

import static dev.featwright.conformance.training.Fixtures.at;
import static dev.featwright.conformance.training.Fixtures.column;
import static dev.featwright.conformance.training.Fixtures.day;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.featwright.conformance.support.Db;
import dev.featwright.conformance.support.OnEveryDatabase;
import dev.featwright.conformance.training.Sets.Article;
import dev.featwright.conformance.training.Sets.Balance;
import dev.featwright.conformance.training.Sets.Basket;
import dev.featwright.conformance.training.Sets.Contract;
import dev.featwright.conformance.training.Sets.Daily;
import dev.featwright.conformance.training.Sets.Gauge;
import dev.featwright.conformance.training.Sets.Member;
import dev.featwright.conformance.training.Sets.Offer;
import dev.featwright.conformance.training.Sets.Outlay;
import dev.featwright.conformance.training.Sets.Tariff;
import dev.featwright.runtime.Join;
import dev.featwright.runtime.Source;
import dev.featwright.runtime.TrainingRow;
import dev.featwright.runtime.TrainingSet;
import dev.featwright.runtime.data.ValueType;
import dev.featwright.testservers.Engine;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

class JoinsTest {

    private static final String SPENT = "SUM__AMOUNT";
    private static final String NEXT_THREE_DAYS = "SUM__AMOUNT__SUM_U__FORWARD__3";

    record Transfer(String payer, String payee, LocalDate sentOn) {}

    @OnEveryDatabase
    void joinsOneSetTwiceByOtherColumnsAndFromAnotherTable(Db db) {
        Fixtures.storeBalances(db);
        BalanceFeatureSet.on(db.jdbi())
                .into("savings")
                .from(Source.of(List.of(new Balance("b", day(2), 99L, "saved"))))
                .run();
        Join balance = Join.of(BalanceFeatureSet.DEFINITION);

        List<TrainingRow> rows = TrainingSet.on(db.jdbi())
                .spine(Source.of(List.of(new Transfer("b", "a", day(10)), new Transfer("a", "b", day(4)))), "sent_on")
                .join(balance.key("account", "payer").features("state", "cents").prefix("payer_"))
                .join(balance.key("account", "payee").features("cents"))
                .join(balance.key("account", "payee")
                        .table("savings")
                        .features("cents")
                        .prefix("saved_"))
                .stream()
                .toList();

        assertThat(rows.get(0).columns().names())
                .containsExactly("payer", "payee", "sentOn", "payer_state", "payer_cents", "cents", "saved_cents");
        assertThat(rows)
                .map(TrainingRow::values)
                .containsExactly(
                        Arrays.asList("b", "a", day(10), "new", 30L, 20L, null),
                        Arrays.asList("a", "b", day(4), "new", 10L, null, 99L));
        assertThat(rows.get(0).get("cents", Long.class)).isEqualTo(20);
        assertThatThrownBy(() -> rows.get(0).get("sent")).hasMessageContaining("payer_state");
    }

    @OnEveryDatabase
    void aRowOfExactlyTheMaximumAgeCounts(Db db) {
        Fixtures.storeBalances(db);
        Join balance = Join.of(BalanceFeatureSet.DEFINITION);
        TrainingSet spine = at(db, ValueType.DATE, day(1), day(3), day(4), day(10));

        assertThat(column(spine.join(balance.maxAge(Duration.ofDays(2))), "cents"))
                .containsExactly(10L, 10L, null, 20L);
        assertThat(column(spine.join(balance.maxAge(Duration.ZERO)), "cents")).containsExactly(10L, null, null, 20L);
        assertThat(column(spine.join(balance.maxAge(ChronoUnit.FOREVER.getDuration())), "cents"))
                .containsExactly(10L, 10L, 10L, 20L);
    }

    @OnEveryDatabase
    void timesMayBeIntegers(Db db) {
        GaugeFeatureSet.on(db.jdbi())
                .from(Source.of(List.of(new Gauge(1, Long.MIN_VALUE, 1), new Gauge(1, -5, 2), new Gauge(1, 7, 3))))
                .run();
        Join gauge = Join.of(GaugeFeatureSet.DEFINITION);
        TrainingSet spine = at(db, ValueType.LONG, Long.MIN_VALUE, -6, -5, 6, 7, Long.MAX_VALUE, null);

        assertThat(column(spine.join(gauge), "level")).containsExactly(1, 1, 2, 2, 3, 3, null);
        assertThat(column(spine.join(gauge.maxAge(10)), "level")).containsExactly(1, null, 2, null, 3, null, null);
    }

    @OnEveryDatabase
    void aSetWithoutATimeIsJoinedByItsKey(Db db) {
        List<Article> articles = IntStream.range(0, 500)
                .mapToObj(item -> new Article(item, BigDecimal.valueOf(item + 14, 1)))
                .toList();
        ArticleFeatureSet.on(db.jdbi()).from(Source.of(articles)).run();
        ArticleFeatureSet.on(db.jdbi())
                .into("few")
                .from(Source.of(articles.subList(0, 3)))
                .run();

        for (String table : List.of("article_features", "few")) {
            TrainingSet training = at(db, ValueType.DATE, day(1), null)
                    .join(Join.of(ArticleFeatureSet.DEFINITION).table(table));
            assertThat(column(training, "weight"))
                    .containsExactly(new BigDecimal("1.500000000"), new BigDecimal("1.500000000"));
        }
    }

    @OnEveryDatabase
    void aLaterEditOrCorrectionStaysOutUnlessItIsAskedFor(Db db) {
        MemberFeatureSet.on(db.jdbi())
                .from(Source.of(List.of(new Member("a", noon(5), "gold"))))
                .run();
        OfferFeatureSet.on(db.jdbi())
                .from(Source.of(List.of(
                        new Offer("a", 1, noon(1), noon(1), 1),
                        new Offer("a", 1, noon(2), noon(9), 2),
                        new Offer("a", 1, noon(6), noon(6), 3))))
                .run();
        TrainingSet spine = at(db, ValueType.INSTANT, noon(3), noon(5), noon(9));
        Join member = Join.of(MemberFeatureSet.DEFINITION);
        Join offer = Join.of(OfferFeatureSet.DEFINITION);

        assertThat(column(spine.join(member), "tier")).containsExactly(null, "gold", "gold");
        assertThat(column(spine.join(member.withLaterEdits()), "tier")).containsExactly("gold", "gold", "gold");
        assertThat(column(spine.join(offer), "price")).containsExactly(1.0, 1.0, 3.0);
        assertThat(column(spine.join(offer.withLaterEdits()), "price")).containsExactly(2.0, 2.0, 3.0);
    }

    @OnEveryDatabase
    void aDaysTotalsAreInputsOnceItHasEnded(Db db) {
        DailyFeatureSet.on(db.jdbi())
                .from(Source.of(List.of(
                        new Daily(1, "a", day(1), 1), new Daily(2, "a", day(1), 2), new Daily(3, "a", day(3), 4))))
                .run();

        Join daily = Join.of(DailyFeatureSet.DEFINITION);

        assertThat(column(at(db, ValueType.DATE, day(1), day(2), day(3), day(4)).join(daily), "spent"))
                .containsExactly(null, 3L, 3L, 4L);
        TrainingSet noons = at(db, ValueType.INSTANT, noon(1), noon(2), noon(3), noon(4));
        assertThat(column(noons.join(daily), "spent")).containsExactly(null, 3L, 3L, 4L);
        assertThat(column(noons.join(daily.maxAge(Duration.ofHours(12))), "spent"))
                .containsExactly(null, 3L, null, 4L);
    }

    @OnEveryDatabase
    void anEditWithOnlyADateIsKnownOnceThatDayHasEnded(Db db) {
        ContractFeatureSet.on(db.jdbi())
                .from(Source.of(List.of(new Contract("a", day(5), "cancelled"))))
                .run();
        List<Tariff> own = List.of(new Tariff("a", day(1), day(1), 1), new Tariff("a", day(2), day(5), 2));
        // So many rows are looked up, and not scanned.
        Stream<Tariff> others = IntStream.range(0, 500).mapToObj(at -> new Tariff("A" + at, day(1), day(1), 0));
        TariffFeatureSet.on(db.jdbi()).from(Source.of(own)).run();
        TariffFeatureSet.on(db.jdbi())
                .into("many")
                .from(Source.of(Stream.concat(others, own.stream())))
                .run();
        Join tariff = Join.of(TariffFeatureSet.DEFINITION);
        TrainingSet spine = at(db, ValueType.INSTANT, noon(5), noon(5).plus(Duration.ofHours(12)));

        assertThat(column(spine.join(ContractFeatureSet.DEFINITION), "state")).containsExactly(null, "cancelled");
        assertThat(column(spine.join(tariff), "fee")).containsExactly(1, 2);
        assertThat(column(spine.join(tariff.table("many")), "fee")).containsExactly(1, 2);
    }

    @OnEveryDatabase
    void labelsStartWhereInputsEndAndADateIsADayOfTheSetsZone(Db db) {
        storeOutlays(db);
        TrainingSet training = at(db, ValueType.DATE, day(1), day(2), day(3), day(4), day(9))
                .join(OutlayFeatureSet.DEFINITION)
                .join(Join.labelsOf(OutlayFeatureSet.DEFINITION).features(NEXT_THREE_DAYS));

        assertThat(training.stream().toList().get(0).columns().names())
                .endsWith("cutoff", SPENT, "SUM__AMOUNT__SUM_U__BACKWARD__3", NEXT_THREE_DAYS);
        assertThat(column(training, SPENT)).containsExactly(null, 1.0, 2.0, 4.0, null);
        assertThat(column(training, NEXT_THREE_DAYS)).containsExactly(7.0, 14.0, 28.0, null, null);
    }

    @OnEveryDatabase
    void aDateThatIsTextIsNeverTakenForMidnightInAnotherZone(Db db) {
        storeOutlays(db);
        TrainingSet query = TrainingSet.on(db.jdbi()).join(OutlayFeatureSet.DEFINITION);
        String spine = "SELECT 'a' AS account, '2024-03-03' AS cutoff";

        assertThatThrownBy(at(db, ValueType.TEXT, "2024-03-03").join(OutlayFeatureSet.DEFINITION)::stream)
                .hasMessageContainingAll("\"cutoff\" is text", "the zone of Outlay");
        if (db.engine() == Engine.SQLITE) {
            assertThat(column(query.spine(spine, "cutoff"), SPENT)).containsExactly(2.0);
        } else {
            assertThatThrownBy(query.spine(spine, "cutoff")::stream).hasMessageContaining("cast it in the query");
        }
        assertThat(query.spine("SELECT * FROM (" + spine + ") s WHERE 1 = 0", "cutoff").stream())
                .isEmpty();
    }

    @OnEveryDatabase
    void aDateThatIsTextGetsNoRowOfALaterDay(Db db) {
        Fixtures.storeBalances(db);

        assertThat(column(
                        at(db, ValueType.TEXT, "2024-02-29", "2024-03-09", "2024-03-10")
                                .join(BalanceFeatureSet.DEFINITION),
                        "cents"))
                .containsExactly(null, 10L, 20L);
    }

    @OnEveryDatabase
    void aPeriodsAgeCountsFromItsEnd(Db db) {
        storeOutlays(db);
        Instant midnight = Instant.parse("2024-03-03T05:00:00Z");
        Instant limit = midnight.plus(Duration.ofHours(6));
        TrainingSet training = at(db, ValueType.INSTANT, midnight, limit, limit.plusNanos(1000))
                .join(Join.of(OutlayFeatureSet.DEFINITION).maxAge(Duration.ofHours(6)));

        assertThat(column(training, SPENT)).containsExactly(2.0, 2.0, null);
    }

    @OnEveryDatabase
    void anEarlierPeriodNeverStandsInForOneWithoutFacts(Db db) {
        BasketFeatureSet.on(db.jdbi())
                .from(Source.of(List.of(new Basket("a", day(20), "A", "X", 5))))
                .run();
        TrainingSet training = at(db, ValueType.DATE, day(31), day(1).plusMonths(1), day(1).plusMonths(2))
                .join(BasketFeatureSet.DEFINITION);

        assertThat(column(training, SPENT)).containsExactly(null, 5.0, null);
        BasketFeatures stored = BasketFeatureDao.on(db.jdbi()).find("a").orElseThrow();
        TrainingRow april = training.stream().toList().get(1);
        assertThat(april.columns().names().subList(3, april.columns().size()))
                .hasSize(BasketFeatureSet.DEFINITION.features().size())
                .allSatisfy(name -> assertThat(april.get(name)).as(name).isEqualTo(stored.get(name)));
    }

    /** At 23:00 in New York, which is the next day in UTC: 1 on March 1, 2 on March 2, and so on to 32 on March 6. */
    private static void storeOutlays(Db db) {
        OutlayFeatureSet.on(db.jdbi())
                .from(Source.of(IntStream.range(0, 6)
                        .mapToObj(days -> new Outlay("a", noon(1 + days).plus(Duration.ofHours(16)), 1 << days))
                        .toList()))
                .run();
    }

    private static Instant noon(int ofMarch) {
        return day(ofMarch).atTime(12, 0).toInstant(ZoneOffset.UTC);
    }
}
