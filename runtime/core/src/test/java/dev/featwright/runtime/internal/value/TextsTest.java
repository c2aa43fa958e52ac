package dev.featwright.runtime.internal.value;

import static org.assertj.core.api.Assertions.assertThat;

import dev.featwright.runtime.data.Column;
import java.nio.charset.StandardCharsets;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class TextsTest {
    @Property(seed = "1")
    void takesOnlyWholeTextOfTheColumnsLength(@ForAll("awkward") String text) {
        Column column = Column.text("code", 3);
        boolean storable = StandardCharsets.UTF_8.newEncoder().canEncode(text)
                && !text.contains("\0")
                && text.codePoints().count() <= 3;

        Throwable refusal = org.assertj.core.api.Assertions.catchThrowableOfType(
                UnfitValue.class, () -> Texts.requireFit(text, column));

        assertThat(refusal == null).isEqualTo(storable);
    }

    @Test
    void aMessageCutsLongTextBetweenCharacters() {
        assertThat(Literals.of("\n" + "😀".repeat(100))).isEqualTo("'?" + "😀".repeat(79) + "...'");
    }

    @Provide
    Arbitrary<String> awkward() {
        return Arbitraries.of("a", " ", "😀", "\0", "\ud83d", "\ude00")
                .list()
                .ofMaxSize(5)
                .map(parts -> String.join("", parts));
    }
}
