package dev.featwright.spark.facts;

import dev.featwright.spark.facts.Sets.Game;
import dev.featwright.spark.facts.Sets.Payment;
import dev.featwright.spark.facts.Sets.Reading;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** Seeded facts. Their numbers are quarters, which add up the same in any order, so that ties are true ties. */
final class RandomFacts {

    private static final long SEED = Long.getLong("featwright.model.seed", 1);

    private RandomFacts() {}

    /** Around the night in which Berlin puts its clocks back. Some players play daily, and some seldom. */
    static List<Game> games() {
        Random random = new Random(SEED);
        return Stream.generate(() -> new Game(
                        random.nextInt(1 + random.nextInt(8)),
                        Instant.parse("2024-10-15T00:00:00Z").plus(random.nextInt(24 * 24), ChronoUnit.HOURS),
                        oneOf(random, "hall", "Hall", "\uD83D\uDE00", "\uFF21", null),
                        number(random),
                        oneOf(random, true, true, true, false, null),
                        oneOf(random, LocalDate.EPOCH.plusDays(random.nextInt(5) - 2), null)))
                .limit(300)
                .toList();
    }

    /** Around the start of 1970. */
    static List<Payment> payments() {
        Random random = new Random(SEED);
        return Stream.generate(() -> new Payment(
                        oneOf(random, "north", "North", "north "),
                        random.nextInt(2),
                        LocalDate.EPOCH.plusDays(random.nextInt(70) - 35),
                        oneOf(random, "card", "CARD", "O'Brien \\ ${x}; --", "cash", null),
                        number(random),
                        oneOf(random, Long.MAX_VALUE - random.nextInt(4), null)))
                .limit(400)
                .toList();
    }

    /** Around the hour that the clocks skip in the zone of the tests' session. */
    static List<Reading> readings() {
        Random random = new Random(SEED);
        return Stream.generate(() -> new Reading(
                        random.nextInt(3),
                        LocalDateTime.parse("2024-03-09T22:00").plusMinutes(random.nextInt(600)),
                        random.nextInt(40) / 4.0))
                .limit(50)
                .toList();
    }

    private static Double number(Random random) {
        double quarters = (random.nextInt(40) - 8) / 4.0;
        return oneOf(random, quarters, quarters, quarters, quarters, quarters, 0.0, null, Double.NaN);
    }

    @SafeVarargs
    private static <T> T oneOf(Random random, T... values) {
        return values[random.nextInt(values.length)];
    }
}
