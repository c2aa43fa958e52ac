package dev.featwright.expressions.catalog;

import static dev.featwright.expressions.support.Specs.bare;
import static dev.featwright.expressions.support.Specs.measure;
import static dev.featwright.expressions.support.Specs.pivot;
import static dev.featwright.expressions.support.Specs.sums;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.featwright.expressions.catalog.Problem.Kind;
import dev.featwright.expressions.formula.Aggregate;
import dev.featwright.expressions.formula.Direction;
import dev.featwright.expressions.formula.Operator;
import dev.featwright.expressions.spec.FactSetSpec;
import dev.featwright.expressions.spec.Field;
import dev.featwright.expressions.spec.Key;
import dev.featwright.expressions.spec.Measure;
import dev.featwright.expressions.spec.MeasureKind;
import dev.featwright.expressions.spec.SpecBuilder;
import dev.featwright.expressions.support.Specs;
import dev.featwright.expressions.time.Grain;
import dev.featwright.expressions.time.Periods;
import dev.featwright.expressions.time.TimeType;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ProblemsTest {

    record Case(SpecBuilder spec, Kind kind, String subject, String text) {
        @Override
        public String toString() {
            return text;
        }
    }

    static Stream<Case> cases() {
        SpecBuilder keyless =
                FactSetSpec.builder("Sale", "t", Field.of("at"), Specs.MONTHS).add(measure("n", MeasureKind.QUANTITY));
        SpecBuilder huge = sums();
        IntStream.range(0, 40).forEach(at -> huge.add(pivot("p" + at, 9)));
        return Stream.of(
                new Case(keyless, Kind.NO_KEY, "key", "Sale has no key"),
                new Case(bare(), Kind.NO_FEATURES, "measures", "Sale has no features"),
                new Case(sums().exclude("*"), Kind.NO_FEATURES, "exclude", "narrow it less"),
                new Case(sums().directions(), Kind.NO_DIRECTION, "directions", "Name BACKWARD, FORWARD or both"),
                new Case(
                        sums().add(new Key(Field.of("é".repeat(32)), true)),
                        Kind.BAD_NAME,
                        "é".repeat(32),
                        "1 to 63 bytes"),
                new Case(
                        sums().add(pivot("sign", "+")),
                        Kind.UNSPELLABLE_NAME,
                        "sign",
                        "The sign \"+\" has no letter or digit"),
                new Case(
                        sums().add(pivot("country", "United Kingdom", "united-kingdom")),
                        Kind.NAME_CLASH,
                        "country",
                        "The country \"United Kingdom\" and the country \"united-kingdom\" would both be called UNITED_KINGDOM"),
                new Case(
                        sums().add(pivot("a", "b c")).add(pivot("a_b", "c")),
                        Kind.NAME_CLASH,
                        "amount",
                        "for a \"b c\" and the SUM of amount for a_b \"c\" would both be called SUM__AMOUNT__A_B_C"),
                new Case(
                        sums().add(measure("Amount", MeasureKind.TICKET)),
                        Kind.NAME_CLASH,
                        "Amount",
                        "The measure amount and the measure Amount"),
                new Case(
                        sums().add(new Key(Field.of("sold_on"), false)),
                        Kind.NAME_CLASH,
                        "sold_on",
                        "would both be called sold_on"),
                new Case(
                        sums().add(new Key(Field.of("sum__amount"), false)),
                        Kind.NAME_CLASH,
                        "amount",
                        "The column sum__amount and the SUM of amount"),
                new Case(sums().add(pivot("channel")), Kind.EMPTY_PIVOT, "channel", "lists no values"),
                new Case(
                        bare().add(measure("paid", MeasureKind.FLAG)).addDistribution(Field.of("channel")),
                        Kind.IDLE_DISTRIBUTION,
                        "channel",
                        "no measure to spread"),
                new Case(
                        bare().add(new Measure(Field.of("stock"), MeasureKind.BALANCE, List.of(Aggregate.SUM))),
                        Kind.FORBIDDEN_AGGREGATE,
                        "stock",
                        "BALANCE, which does not take SUM. Choose from MAX, MIN, AVG."),
                new Case(
                        bare().add(measure("paid", MeasureKind.FLAG)).windows(3).operators(Operator.MEAN),
                        Kind.FORBIDDEN_OPERATOR,
                        "operators",
                        "MEAN. Choose from ACTIVE_PERIODS, ALWAYS_ACTIVE, CURRENT, PREVIOUS, RECENCY."),
                new Case(sums().windows(3, 0), Kind.BAD_WINDOW, "windows", "A window of 0 periods"),
                new Case(sums().windows(10_001), Kind.BAD_WINDOW, "windows", "Use 1 to 10,000"),
                new Case(sums().windows(3, 6, 3), Kind.REPEATED_WINDOW, "windows", "The window 3 is listed twice"),
                new Case(sums().operators(Operator.MEAN), Kind.MISSING_WINDOW, "operators", "MEAN needs a window"),
                new Case(sums().directions(Direction.FORWARD), Kind.FORWARD_NEEDS_DENSE, "directions", "Make it dense"),
                new Case(
                        sums(new Periods(TimeType.DATE, Grain.HOUR, ZoneOffset.UTC)),
                        Kind.HOURS_OF_A_DATE,
                        "grain",
                        "sold_on is a date"),
                new Case(
                        sums(new Periods(TimeType.DATE_TIME, Grain.DAY, ZoneId.of("Asia/Tokyo"))),
                        Kind.IDLE_ZONE,
                        "zone",
                        "Asia/Tokyo has no effect"),
                new Case(
                        sums().include("SUM__*", "AVG__*"),
                        Kind.IDLE_PATTERN,
                        "include",
                        "\"AVG__*\" matches no feature"),
                new Case(
                        sums().exclude("*.*"),
                        Kind.IDLE_PATTERN,
                        "exclude",
                        "look like SUM__AMOUNT__PREV_MES__BACKWARD"),
                new Case(
                        Specs.example().add(pivot("region", 2)),
                        Kind.TOO_MANY_FEATURES,
                        "measures",
                        "Sale would have 58,535 features, and the limit is 50,000. Narrow it by aggregates, operators, windows, marginals or ratios."
                                + " Cells: (3 of sector + any) x (3 of channel + any) x (2 of region + any) = 48."
                                + " NUMBER: (5 aggregates x (48 cells + 197 ratios) + 20 distribution metrics) x (1 + 46 across periods) = 58,515."
                                + " CATEGORY: (5 distribution metrics) x (1 + 3 across periods) = 20."),
                new Case(
                        Specs.example().add(pivot("region", 2)).exclude("*__MODE"),
                        Kind.TOO_MANY_FEATURES,
                        "measures",
                        "58,530 features after its patterns"),
                // It could never be expanded.
                new Case(
                        huge.include("SUM__AMOUNT"),
                        Kind.TOO_MANY_FEATURES,
                        "measures",
                        "before its patterns, and the limit is 500,000"));
    }

    @ParameterizedTest
    @MethodSource("cases")
    void aMistakeIsOneProblem(Case mistake) {
        Expansion expansion = Expansion.of(mistake.spec().build());

        assertThat(expansion.catalog()).isEmpty();
        assertThat(expansion.problems()).singleElement().satisfies(problem -> {
            assertThat(problem.kind()).isEqualTo(mistake.kind());
            assertThat(problem.subject()).isEqualTo(mistake.subject());
            assertThat(problem.message()).contains(mistake.text());
        });
    }

    @Test
    void everyKindOfProblemHasACase() {
        assertThat(cases().map(Case::kind)).contains(Kind.values());
    }

    @Test
    void severalMistakesAreReportedTogether() {
        assertThatThrownBy(Expansion.of(sums().windows(-1).add(pivot("channel")).build())::orElseThrow)
                .hasMessageContainingAll("A window of -1", "lists no values");
    }

    @Test
    void patternsCanBringASetUnderTheLimit() {
        assertThat(Specs.catalog(Specs.example().add(pivot("region", 2)).include("SUM__ITEMS__REGION_V?"))
                        .features())
                .hasSize(2);
    }
}
