package dev.featwright.expressions.internal.pass;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.featwright.expressions.catalog.Catalog;
import dev.featwright.expressions.formula.FeatureType;
import dev.featwright.expressions.spec.Field;
import dev.featwright.expressions.spec.MeasureKind;
import dev.featwright.expressions.support.Specs;
import dev.featwright.expressions.support.Times;
import dev.featwright.expressions.time.Grain;
import dev.featwright.expressions.time.Periods;
import dev.featwright.expressions.time.TimeType;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalLong;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class FactPassTest {

    private static final long MAY = LocalDate.of(2024, 5, 1).toEpochDay();
    private static final Horizon HORIZON = Horizon.of(Specs.MONTHS, MAY, OptionalLong.empty());

    private final Catalog catalog = Specs.catalog(Specs.sums()
            .add(Specs.measure("invoice", MeasureKind.IDENTIFIER))
            .addDistribution(Field.of("channel"))
            .dense(true));
    private final FactPass pass = new FactPass(catalog);
    private final Facts facts = new Facts(catalog.spec());

    @Test
    void writesFromAnOffsetAndNothingForAnEntityWithoutFacts() {
        double[] column = {-1, -1, -1, -1};
        int sum = catalog.indexOf("SUM__AMOUNT");

        assertThat(pass.load(facts.add(MAY - 1).measure(0, 3), HORIZON)).isEqualTo(2);
        pass.read(sum, column, 1);
        facts.clear();
        assertThat(pass.load(facts, HORIZON)).isZero();
        pass.read(sum, column, 0);

        assertThat(column).containsExactly(-1, 3, Double.NaN, -1);
    }

    @Test
    void countsThousandsOfIdentifiersAndCategoriesAfreshForEachEntity() {
        double[] counts = new double[2];
        for (int different : new int[] {3_000, 7, 500}) {
            facts.clear();
            for (int fact = 0; fact < 2 * different; fact++) {
                facts.add(MAY)
                        .measure(0, 1)
                        .identifier(1, "i" + fact % different)
                        .category(0, "c" + fact / 2);
            }

            pass.load(facts, HORIZON);
            pass.read(catalog.indexOf("DISTINCT__INVOICE"), counts, 0);
            pass.read(catalog.indexOf("CHANNEL__AMOUNT__SUM__COUNT"), counts, 1);

            assertThat(counts).containsOnly(different);
        }
    }

    @Test
    void featuresCanBeReadInAnyOrder() {
        Catalog wide = Specs.catalog(Specs.example().windows(3));
        FactPass widePass = new FactPass(wide);
        Facts entity = new Facts(wide.spec());
        Random random = new Random(1);
        IntStream.range(0, 40)
                .forEach(fact -> entity.add(MAY - random.nextInt(200))
                        .measure(0, random.nextGaussian())
                        .measure(1, fact)
                        .category(0, "FOOD")
                        .category(1, fact % 3 == 0 ? "PHONE" : null));
        int rows = widePass.load(entity, HORIZON);
        List<Integer> numbers =
                new ArrayList<>(IntStream.range(0, wide.features().size())
                        .filter(at -> wide.features().get(at).type() == FeatureType.NUMBER)
                        .boxed()
                        .toList());
        double[] inOrder = new double[rows * wide.features().size()];
        double[] shuffled = new double[inOrder.length];

        numbers.forEach(feature -> widePass.read(feature, inOrder, feature * rows));
        Collections.shuffle(numbers, random);
        numbers.forEach(feature -> widePass.read(feature, shuffled, feature * rows));

        assertThat(shuffled).isEqualTo(inOrder);
    }

    @Test
    void refusesADenseEntityThatDoesNotFitTheHorizon() {
        Catalog hourly = Specs.catalog(Specs.sums(new Periods(TimeType.INSTANT, Grain.HOUR, ZoneOffset.UTC))
                .dense(true));
        Horizon mistyped = Horizon.of(
                hourly.spec().periods(), Times.encode(Instant.parse("9999-01-01T00:00:00Z")), OptionalLong.empty());

        assertThatThrownBy(() -> pass.load(facts.add(MAY + 31), HORIZON))
                .hasMessageContaining("newer than the newest period");
        assertThatThrownBy(() -> new FactPass(hourly).load(new Facts(hourly.spec()).add(0), mistyped))
                .hasMessageContaining("Look for a wrong date in sold_on");
    }

    @Test
    void refusesValuesOfTheWrongKind() {
        assertThatThrownBy(() -> facts.measure(0, 1)).hasMessageContaining("Call add(time) first");
        pass.load(facts.add(MAY), HORIZON);

        assertThatThrownBy(() -> facts.measure(1, 1)).hasMessageContaining("invoice is of the kind IDENTIFIER");
        assertThatThrownBy(() -> facts.identifier(0, 1)).hasMessageContaining("amount is of the kind AMOUNT");
        assertThatThrownBy(() -> pass.read(catalog.indexOf("CHANNEL__AMOUNT__SUM__MODE"), new double[1], 0))
                .hasMessageContaining("read it into strings");
        assertThatThrownBy(() -> pass.read(0, new String[1], 0)).hasMessageContaining("read it into doubles");
        assertThatThrownBy(() -> pass.load(new Facts(Specs.sums().build()), HORIZON))
                .hasMessageContaining("another declaration");
    }
}
