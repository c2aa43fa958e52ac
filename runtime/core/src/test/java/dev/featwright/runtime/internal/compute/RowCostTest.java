package dev.featwright.runtime.internal.compute;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class RowCostTest {

    private final RowCost cost = new RowCost();

    @Test
    void costlyRowsAreWorthThreadsUnlessFewAreLeft() {
        compute(10_000, 10_000);

        assertThat(cost.threadsWorthUsing(5000)).isGreaterThan(64);
        assertThat(cost.threadsWorthUsing(10)).isOne();
    }

    @Test
    void verySlowRowsAreNoticedWithinAFew() {
        compute(5, 50_000_000);

        assertThat(cost.rowsToTime()).isOne();
        assertThat(cost.threadsWorthUsing(3)).isEqualTo(3);
    }

    @Test
    void aColdStartAndPausesAreNoCost() {
        compute(1, 300_000_000);
        compute(1000, 10_000);
        assertThat(cost.threadsWorthUsing(5000)).isOne();
        for (int pause = 0; pause < 10; pause++) {
            compute(500_000, 50);
            compute(1, 900_000_000);
            assertThat(cost.threadsWorthUsing(5000)).isOne();
        }
    }

    @Test
    void rowsThatBecomeCheapGoBackToOneThreadAndAreSeldomTimed() {
        compute(10_000, 10_000);
        compute(500_000, 50);

        assertThat(cost.threadsWorthUsing(5000)).isOne();
        assertThat(cost.rowsToTime()).isGreaterThan(5000);
    }

    private void compute(int rows, long nanosEach) {
        for (int left = rows; left > 0; ) {
            int stretch = Math.min(left, cost.rowsToTime());
            cost.add(stretch, stretch * nanosEach);
            left -= stretch;
        }
    }
}
