package dev.featwright.runtime.internal.value;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.featwright.runtime.data.ValueType;
import java.time.DateTimeException;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class TimeTextTest {

    @Property(seed = "1", tries = 1000)
    void readsWhatItWritesAsItReadsOtherSpellings(@ForAll long seed) {
        Random random = new Random(seed);
        long micros = random.nextLong(
                Micros.of(LocalDateTime.of(1, 1, 1, 0, 0)), Micros.of(LocalDateTime.of(9999, 12, 31, 0, 0)));
        micros -= random.nextBoolean() ? Math.floorMod(micros, Micros.PER_SECOND) : 0;
        String text = TimeText.format(ValueType.DATE_TIME, micros);

        assertThat(TimeText.parseUtc(text))
                .isEqualTo(Micros.toDateTime(micros))
                .isEqualTo(TimeText.parseUtc(text + "Z"));
        assertThat(TimeText.parseUtc(text.substring(0, 10)))
                .isEqualTo(Micros.toDateTime(micros).toLocalDate().atStartOfDay());
    }

    @Test
    void refusesATimeThatDoesNotExist() {
        for (String text : List.of("2023-02-29", "0000-00-00 00:00:00", "2024-05-01 24:00:00", "2024-05-01 10:00:60")) {
            assertThatThrownBy(() -> TimeText.parseUtc(text)).as(text).isInstanceOf(DateTimeException.class);
        }
    }
}
