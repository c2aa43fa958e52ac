package dev.featwright.streams.internal.table;

import static org.assertj.core.api.Assertions.assertThat;

import dev.featwright.runtime.internal.plan.EventBatch;
import org.junit.jupiter.api.Test;

class NewKeyStreakTest {

    private static final int SIZE = 20_000;

    private final NewKeyStreak streak = new NewKeyStreak();

    @Test
    void onlyALargeBatchAfterNewKeysIsGuessedAt() {
        EventBatch first = streak.guess(SIZE);
        streak.add(first, SIZE, 0);

        assertThat(first.isLikelyNew()).isFalse();
        assertThat(streak.guess(SIZE).isLikelyNew()).isTrue();
        assertThat(streak.guess(10).isLikelyNew()).isFalse();
    }

    @Test
    void aStreamThatSpoilsEveryGuessGetsFew() {
        int wrong = 0;
        for (int batch = 0; batch < 100_000; batch++) {
            EventBatch guessed = streak.guess(SIZE);
            int stored = guessed.isLikelyNew() ? 1 : 0;
            streak.add(guessed, SIZE - stored, stored);
            wrong += stored;
        }

        assertThat(wrong).isBetween(2, 7);
    }
}
