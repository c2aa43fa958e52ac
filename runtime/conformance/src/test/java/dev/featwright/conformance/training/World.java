package dev.featwright.conformance.training;

import dev.featwright.conformance.support.Db;
import dev.featwright.conformance.training.Sets.Balance;
import dev.featwright.conformance.training.Sets.Basket;
import dev.featwright.conformance.training.Sets.Member;
import dev.featwright.conformance.training.Sets.Offer;
import dev.featwright.conformance.training.Sets.Outlay;
import dev.featwright.conformance.training.World.Probe;
import dev.featwright.runtime.Join;
import dev.featwright.runtime.Source;
import dev.featwright.runtime.TrainingSet;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;

/** Seeded rows for each kind of set, and what a naive look-up finds in them. It never reads a feature table. */
final class World {

    /** Four days before New York puts its clocks forward. */
    static final Instant START = Instant.parse("2024-03-06T00:00:00Z");

    static final int HOURS = 24 * 70;

    private static final ZoneId NEW_YORK = ZoneId.of("America/New_York");
    private static final List<String> ACCOUNTS = List.of("ab", "AB", "áb", "ab ", "\uD83D\uDE00", "\uFF21", "7", "07");
    private static final Duration MAX_AGE = Duration.ofDays(3);

    record Probe(int id, String account, Long item, Instant cutoff) {}

    private final Random random;
    private final Map<List<Object>, Balance> balances = new LinkedHashMap<>();
    private final Map<List<Object>, Offer> offers = new LinkedHashMap<>();
    private final Map<String, Member> members = new LinkedHashMap<>();
    private final List<Outlay> outlays = new ArrayList<>();
    private final List<Basket> baskets = new ArrayList<>();

    World(long seed) {
        this.random = new Random(seed);
    }

    static TrainingSet inputs(TrainingSet spine) {
        return spine.join(BalanceFeatureSet.DEFINITION)
                .join(Join.of(BalanceFeatureSet.DEFINITION)
                        .features("cents")
                        .prefix("recent_")
                        .maxAge(MAX_AGE))
                .join(OfferFeatureSet.DEFINITION)
                .join(MemberFeatureSet.DEFINITION)
                .join(OutlayFeatureSet.DEFINITION)
                .join(Join.of(BasketFeatureSet.DEFINITION)
                        .features("SUM__AMOUNT__SUM_U__BACKWARD__3", "SUM__AMOUNT")
                        .prefix("basket_"));
    }

    /** Adds what becomes known after one hour and up to another. Only a member's first row is, as an edit loses the last. */
    void live(int fromHour, int toHour) {
        for (int count = 0; count < 400; count++) {
            Instant now = START.plus(fromHour + 1 + random.nextInt(toHour - fromHour), ChronoUnit.HOURS);
            LocalDate tomorrow = LocalDate.ofInstant(now, ZoneOffset.UTC).plusDays(1);
            Long cents = random.nextInt(8) == 0 ? null : random.nextLong();
            Balance balance = new Balance(account(), tomorrow, cents, "s" + count);
            balances.putIfAbsent(List.of(balance.account(), tomorrow), balance);
            // Late rows, rows on time, and rows that are announced ahead.
            Instant quoted = now.minus(24L * (random.nextInt(9) - 2), ChronoUnit.HOURS);
            Offer offer = new Offer(account(), random.nextInt(3), quoted, now, count);
            offers.putIfAbsent(List.of(offer.account(), offer.item(), quoted), offer);
            outlays.add(new Outlay(account(), now, 1 + random.nextInt(99)));
            if (count % 60 == 0) {
                baskets.add(new Basket(account(), LocalDate.ofInstant(now, ZoneOffset.UTC), "A", "Z", 1 + count));
            }
            if (count % 100 == 0) {
                members.computeIfAbsent(account(), account -> new Member(account, now, "tier of " + now));
            }
        }
        // A dense set has rows only as far as its source goes.
        outlays.add(new Outlay("clock", START.plus(toHour, ChronoUnit.HOURS), 1));
    }

    void store(Db db) {
        BalanceFeatureSet.on(db.jdbi()).from(Source.of(balances.values())).run();
        OfferFeatureSet.on(db.jdbi()).from(Source.of(offers.values())).run();
        MemberFeatureSet.on(db.jdbi()).from(Source.of(members.values())).run();
        OutlayFeatureSet.on(db.jdbi()).from(Source.of(outlays)).run();
        BasketFeatureSet.on(db.jdbi()).from(Source.of(baskets)).run();
    }

    /** On the hour, as the rows are, or a microsecond before it. Some are repeated, unknown or incomplete. */
    List<Probe> probes(int count, int lastHour) {
        List<Probe> probes = new ArrayList<>();
        while (probes.size() < count) {
            Instant cutoff = START.plus(random.nextInt(lastHour + 25) - 24, ChronoUnit.HOURS)
                    .minus(random.nextInt(2), ChronoUnit.MICROS);
            Probe probe = new Probe(
                    probes.size(),
                    sometimes(null, sometimes("nobody", account())),
                    sometimes(null, sometimes(1L << 40, (long) random.nextInt(3))),
                    sometimes(null, cutoff));
            probes.addAll(Collections.nCopies(sometimes(3, 1), probe));
        }
        return probes;
    }

    private <T> T sometimes(T rare, T usual) {
        return random.nextInt(20) == 0 ? rare : usual;
    }

    private String account() {
        return ACCOUNTS.get(random.nextInt(ACCOUNTS.size()));
    }

    /** The values of {@link #inputs}. */
    List<Object> inputsOf(Probe probe) {
        Instant cutoff = probe.cutoff();
        if (cutoff == null) {
            return Collections.nCopies(9, null);
        }
        Optional<Balance> balance = balances.values().stream()
                .filter(row ->
                        row.account().equals(probe.account()) && !startOf(row).isAfter(cutoff))
                .max(Comparator.comparing(Balance::day));
        Optional<Offer> offer = offers.values().stream()
                .filter(row -> row.account().equals(probe.account()) && Objects.equals((long) row.item(), probe.item()))
                .filter(row ->
                        !row.quotedAt().isAfter(cutoff) && !row.editedAt().isAfter(cutoff))
                .max(Comparator.comparing(Offer::quotedAt));
        Optional<Member> member = Optional.ofNullable(members.get(probe.account()))
                .filter(row -> !row.changedAt().isAfter(cutoff));
        LocalDate yesterday = LocalDate.ofInstant(cutoff, NEW_YORK).minusDays(1);
        YearMonth lastMonth = YearMonth.from(cutoff.atOffset(ZoneOffset.UTC)).minusMonths(1);
        Double bought = bought(probe, lastMonth, lastMonth);
        boolean reached = !yesterday.isAfter(newestDay());
        return Arrays.asList(
                balance.map(Balance::cents).orElse(null),
                balance.map(Balance::state).orElse(null),
                balance.filter(row -> !startOf(row).plus(MAX_AGE).isBefore(cutoff))
                        .map(Balance::cents)
                        .orElse(null),
                offer.map(Offer::price).orElse(null),
                member.map(Member::tier).orElse(null),
                paid(probe, yesterday, yesterday),
                reached ? paid(probe, yesterday.minusDays(2), yesterday) : null,
                bought == null ? null : bought(probe, lastMonth.minusMonths(2), lastMonth),
                bought);
    }

    /** What an account that had paid by the end of the row's day pays in the three days from it, once they have ended. */
    Double labelOf(Probe probe) {
        if (probe.cutoff() == null) {
            return null;
        }
        LocalDate today = LocalDate.ofInstant(probe.cutoff(), NEW_YORK);
        boolean known = today.plusDays(2).isBefore(newestDay()) && paid(probe, LocalDate.EPOCH, today) != null;
        return known ? paid(probe, today, today.plusDays(2)) : null;
    }

    private LocalDate newestDay() {
        return outlays.stream().map(World::dayOf).max(Comparator.naturalOrder()).orElseThrow();
    }

    private Double paid(Probe probe, LocalDate first, LocalDate last) {
        return outlays.stream()
                .filter(row -> row.account().equals(probe.account()))
                .filter(row -> !dayOf(row).isBefore(first) && !dayOf(row).isAfter(last))
                .map(Outlay::amount)
                .reduce(Double::sum)
                .orElse(null);
    }

    private Double bought(Probe probe, YearMonth first, YearMonth last) {
        return baskets.stream()
                .filter(row -> row.account().equals(probe.account()))
                .filter(row ->
                        !row.soldOn().isBefore(first.atDay(1)) && !row.soldOn().isAfter(last.atEndOfMonth()))
                .map(Basket::amount)
                .reduce(Double::sum)
                .orElse(null);
    }

    private static LocalDate dayOf(Outlay row) {
        return LocalDate.ofInstant(row.paidAt(), NEW_YORK);
    }

    private static Instant startOf(Balance row) {
        return row.day().atStartOfDay(ZoneOffset.UTC).toInstant();
    }
}
