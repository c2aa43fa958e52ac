package dev.featwright.processor.read;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class DiagnosticsTest {

    @ParameterizedTest(name = "{0}")
    @MethodSource("dev.featwright.processor.read.Example#all")
    void givesExactlyTheseDiagnosticsOnTheseLines(Example example) {
        assertThat(example.build().annotated()).isEqualTo(example.expected());
    }

    @Test
    void everyProblemHasAnExample() throws IOException {
        String examples = Example.all().stream().map(Example::expected).collect(Collectors.joining());

        // No input provokes Internal, so RoundsTest does it with a broken compiler.
        // Those about the runtime need a class path of their own, which ContractTest gives them.
        assertThat(EnumSet.complementOf(EnumSet.of(
                        Problem.INTERNAL, Problem.MISSING_RUNTIME, Problem.UNREAD_MODULE, Problem.RUNTIME_MISMATCH)))
                .allSatisfy(problem -> assertThat(examples)
                        .contains(Build.MARK + lowerCase(problem.severity().kind) + ": [" + problem.tag() + "] "));
    }

    @Test
    void theManualListsExactlyTheCatalogue() throws IOException {
        List<String> listed = Pattern.compile("(?m)^\\| `(\\w+)` \\| ([a-z ]+) \\|")
                .matcher(Files.readString(Path.of("../docs/reference/compiler-messages.md")))
                .results()
                .map(row -> row.group(1) + " " + row.group(2))
                .toList();

        assertThat(listed)
                .containsExactlyInAnyOrderElementsOf(Stream.of(Problem.values())
                        .map(problem -> problem.tag() + " " + lowerCase(problem.severity()))
                        .toList());
    }

    private static String lowerCase(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
