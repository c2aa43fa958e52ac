package dev.featwright.runtime.internal.value;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.featwright.runtime.data.Column;
import dev.featwright.runtime.data.ValueType;
import java.math.BigDecimal;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DecimalsTest {
    private static final Column PRICE = Column.decimal("price", 5, 2);

    @Property(seed = "1")
    void fitsExactlyWhatTheColumnHolds(
            @ForAll @IntRange(min = -200_000, max = 200_000) int digits,
            @ForAll @IntRange(min = -3, max = 5) int scale) {
        BigDecimal value = BigDecimal.valueOf(digits, scale);
        boolean wholeCents = value.movePointRight(2).remainder(BigDecimal.ONE).signum() == 0;

        if (wholeCents && value.abs().compareTo(BigDecimal.valueOf(1000)) < 0) {
            assertThat(Decimals.fit(value, PRICE)).isEqualByComparingTo(value).hasScaleOf(2);
        } else {
            assertThatThrownBy(() -> Decimals.fit(value, PRICE)).isInstanceOf(UnfitValue.class);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"1e999999999", "1e-999999999"})
    void refusesAHugeExponentWithoutSpellingItOut(String text) {
        assertThatThrownBy(() -> Decimals.fit(new BigDecimal(text), PRICE))
                .hasMessageContaining("999999999 has more than");
    }

    @Property(seed = "1")
    void fifteenDigitsSurviveADouble(
            @ForAll @LongRange(min = -999_999_999_999_999L, max = 999_999_999_999_999L) long digits,
            @ForAll @IntRange(min = -30, max = 30) int scale) {
        BigDecimal written = BigDecimal.valueOf(digits, scale);

        assertThat(Decimals.shortest(written.doubleValue())).isEqualByComparingTo(written);
    }

    @Property(seed = "1")
    void sixDigitsSurviveAFloat(
            @ForAll @IntRange(min = -999_999, max = 999_999) int digits,
            @ForAll @IntRange(min = -30, max = 30) int scale) {
        BigDecimal written = BigDecimal.valueOf(digits, scale);

        assertThat(Numbers.toDecimal(written.floatValue(), ValueType.DECIMAL)).isEqualByComparingTo(written);
    }

    @Property(seed = "1", tries = 2000)
    void aDecimalOfFifteenDigitsComesBackFromItsDouble(@ForAll long seed) {
        Random random = new Random(seed);
        long limit = (long) Math.pow(10, 1 + random.nextInt(Decimals.DOUBLE_DIGITS));
        BigDecimal written = BigDecimal.valueOf(random.nextLong(1 - limit, limit), random.nextInt(-3, 14));

        assertThat(Decimals.shortest(Double.parseDouble(written.toString()))).isEqualByComparingTo(written);
        assertThat(Decimals.unscaled(written)).isEqualTo(written.unscaledValue().longValueExact());
    }
}
