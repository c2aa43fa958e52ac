package dev.featwright.spark.training;

import dev.featwright.Direction;
import dev.featwright.FactSet;
import dev.featwright.Feature;
import dev.featwright.FeatureSet;
import dev.featwright.Grain;
import dev.featwright.Measure;
import dev.featwright.Merge;
import dev.featwright.Operator;
import dev.featwright.Pivot;
import dev.featwright.runtime.Source;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.stream.IntStream;
import org.jdbi.v3.core.Jdbi;

/** One set for each way of keeping time, with seeded rows. */
final class World {

    /** Four days before New York, and the zone of the tests' session, put their clocks forward. */
    static final Instant START = Instant.parse("2024-03-06T00:00:00Z");

    static final int HOURS = 24 * 40;
    private static final List<String> ACCOUNTS = List.of("ab", "AB", "áb", "ab ", "\uD83D\uDE00", "7", "07");

    @FeatureSet(key = "account", eventTime = "day")
    record Deposit(String account, LocalDate day, @Feature Long cents) {}

    @FeatureSet(
            key = {"account", "item"},
            eventTime = "quoted_at",
            updatedAt = "edited_at")
    record Offer(
            String account,
            int item,
            Instant quotedAt,
            Instant editedAt,
            @Feature double price) {}

    @FeatureSet(key = "account", updatedAt = "changed_on")
    record Member(
            String account, LocalDate changedOn, @Feature String tier) {}

    @FeatureSet(key = "device")
    record Device(UUID device, @Feature BigDecimal weight) {}

    @FeatureSet(key = "account", eventTime = "day", eventId = "id")
    record Fee(
            long id,
            String account,
            LocalDate day,
            @Feature(merge = Merge.SUM) long charged) {}

    @FeatureSet(key = "item", eventTime = "step")
    record Gauge(int item, long step, @Feature long level) {}

    @FactSet(
            key = "account",
            eventTime = "paid_at",
            grain = Grain.DAY,
            zone = "America/New_York",
            windows = 3,
            dense = true,
            operators = Operator.SUM,
            directions = {Direction.BACKWARD, Direction.FORWARD})
    record Outlay(
            String account,
            Instant paidAt,
            @Measure(Measure.Kind.QUANTITY) double paid) {}

    /** Sparse, and split over several tables. */
    @FactSet(
            key = "account",
            eventTime = "sold_on",
            grain = Grain.WEEK,
            windows = 3,
            operators = {Operator.SUM, Operator.PREVIOUS})
    record Basket(
            String account,
            LocalDate soldOn,
            @Pivot({"A", "B", "C"}) String aisle,
            @Pivot({"X", "Y", "Z"}) String till,
            @Measure(Measure.Kind.AMOUNT) double amount) {}

    record Example(int id, String account, Long item, String device, Instant cutoff) {}

    final Map<List<Object>, Deposit> deposits = new LinkedHashMap<>();
    final Map<List<Object>, Offer> offers = new LinkedHashMap<>();
    final Map<String, Member> members = new LinkedHashMap<>();
    final List<Fee> fees = new ArrayList<>();
    final List<Outlay> outlays = new ArrayList<>();
    final List<Basket> baskets = new ArrayList<>();
    final List<Device> devices = IntStream.range(0, 3)
            .mapToObj(at -> new Device(device(at), BigDecimal.valueOf(at, 1)))
            .toList();
    private final Random random = new Random(Long.getLong("featwright.training.seed", 1));

    /** Adds what becomes known after one hour and up to another. */
    World live(int fromHour, int toHour) {
        for (int count = 0; count < 200; count++) {
            Instant now = START.plus(fromHour + 1 + random.nextInt(toHour - fromHour), ChronoUnit.HOURS);
            LocalDate today = LocalDate.ofInstant(now, ZoneOffset.UTC);
            Deposit deposit = new Deposit(account(), today.plusDays(1), sometimes(null, random.nextLong()));
            deposits.putIfAbsent(List.of(deposit.account(), deposit.day()), deposit);
            // Late rows, rows on time, and rows that are announced ahead.
            Instant quoted = now.minus(24L * (random.nextInt(9) - 2), ChronoUnit.HOURS);
            Offer offer = new Offer(account(), random.nextInt(3), quoted, now, count);
            offers.putIfAbsent(List.of(offer.account(), offer.item(), quoted), offer);
            outlays.add(new Outlay(account(), now, 1 + random.nextInt(99)));
            fees.add(new Fee(fees.size(), account(), today, count));
            if (count % 10 == 0) {
                baskets.add(new Basket(account(), today, "A", "Z", 1 + count));
            }
            if (count % 50 == 0) {
                members.computeIfAbsent(account(), account -> new Member(account, today, "tier of " + now));
            }
        }
        // A dense set has rows only as far as its source goes.
        outlays.add(new Outlay("clock", START.plus(toHour, ChronoUnit.HOURS), 1));
        return this;
    }

    void store(Jdbi jdbi) {
        DepositFeatureSet.on(jdbi).from(Source.of(deposits.values())).run();
        OfferFeatureSet.on(jdbi).from(Source.of(offers.values())).run();
        MemberFeatureSet.on(jdbi).from(Source.of(members.values())).run();
        DeviceFeatureSet.on(jdbi).from(Source.of(devices)).run();
        FeeFeatureSet.on(jdbi).from(Source.of(fees)).run();
        OutlayFeatureSet.on(jdbi).from(Source.of(outlays)).run();
        BasketFeatureSet.on(jdbi).from(Source.of(baskets)).run();
    }

    /** On the hour, as the rows are, or a microsecond before it. Some are repeated, unknown or incomplete. */
    List<Example> examples(int lastHour) {
        List<Example> examples = new ArrayList<>();
        while (examples.size() < 600) {
            int hour = sometimes(lastHour, sometimes(random.nextInt(lastHour) / 24 * 24, random.nextInt(lastHour)));
            Instant cutoff = START.plus(hour, ChronoUnit.HOURS).minus(random.nextInt(2), ChronoUnit.MICROS);
            String device = device(random.nextInt(4)).toString();
            Example example = new Example(
                    examples.size(),
                    sometimes(null, sometimes("nobody", account())),
                    sometimes(null, sometimes(1L << 40, (long) random.nextInt(3))),
                    sometimes(null, sometimes(device.replace('f', 'F'), device)),
                    sometimes(null, cutoff));
            for (int copies = sometimes(2, 1); copies > 0; copies--) {
                examples.add(example);
            }
        }
        return examples;
    }

    private <T> T sometimes(T rare, T usual) {
        return random.nextInt(12) == 0 ? rare : usual;
    }

    private String account() {
        return ACCOUNTS.get(random.nextInt(ACCOUNTS.size()));
    }

    private static UUID device(int number) {
        return new UUID(-1, number);
    }
}
