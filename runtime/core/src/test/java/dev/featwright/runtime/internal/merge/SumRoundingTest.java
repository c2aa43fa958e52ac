package dev.featwright.runtime.internal.merge;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** The JDK's parser rounds text correctly, so it is the model. */
class SumRoundingTest {

    private static final int CASES = 5_000;

    private final Random random = new Random(1);

    @Test
    void givesTheNearestDouble() {
        for (int turn = 0; turn < CASES; turn++) {
            // A quarter lie among the subnormal numbers, or just above.
            double first = Double.longBitsToDouble(random.nextLong(turn % 4 == 0 ? 1L << 54 : 0x7FE0L << 48));
            BigDecimal sum = withSign(new BigDecimal(first).add(new BigDecimal(Math.nextUp(first))));
            long count = random.nextInt(1, 8);

            assertThat(Sum.quotient(sum, count, 53, Double.MIN_EXPONENT))
                    .as("%s / %d", sum, count)
                    .isEqualTo(Double.parseDouble(text(sum, count)));
        }
    }

    @Test
    void givesTheNearestFloat() {
        for (int turn = 0; turn < CASES; turn++) {
            float first = Float.intBitsToFloat(random.nextInt(turn % 4 == 0 ? 1 << 25 : 0x7F00 << 16));
            BigDecimal sum = withSign(new BigDecimal(first).add(new BigDecimal(Math.nextUp(first))));
            long count = random.nextInt(1, 8);

            assertThat((float) Sum.quotient(sum, count, 24, Float.MIN_EXPONENT))
                    .as("%s / %d", sum, count)
                    .isEqualTo(Float.parseFloat(text(sum, count)));
        }
    }

    @Test
    void givesZeroAndOverflowsToInfinity() {
        assertThat(Sum.quotient(BigDecimal.ZERO, 3, 53, Double.MIN_EXPONENT)).isZero();
        assertThat(Sum.quotient(new BigDecimal("-2E+308"), 1, 53, Double.MIN_EXPONENT))
                .isEqualTo(Double.NEGATIVE_INFINITY);
    }

    private BigDecimal withSign(BigDecimal value) {
        return random.nextBoolean() ? value : value.negate();
    }

    /** With enough digits that a quotient halfway between two values is exact. */
    private static String text(BigDecimal sum, long count) {
        return sum.divide(BigDecimal.valueOf(count), new MathContext(sum.precision() + 64))
                .toString();
    }
}
