package dev.featwright.processor.write;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The output as a reviewer meets it. */
class ReviewTest {

    private static final Path PAGE = Path.of("../docs/reference/generated-code.md");
    private static final String ADDED = "@Feature boolean highValue() { return grossAmount >= 250; }";

    @TempDir
    Path folder;

    @Test
    void linesAreShortAndHaveNoTrailingSpace() throws IOException {
        List<Path> sources = new ArrayList<>(Output.sources(Output.FIXTURES.resolve("records")));
        sources.add(Files.writeString(folder.resolve("Order.java"), orderWith(100)));
        sources.removeIf(source -> source.endsWith("shop/Order.java"));

        assertThat(Output.compile(folder, sources).files().values().stream().flatMap(String::lines))
                .isNotEmpty()
                .filteredOn(line -> line.length() > 120 || line.endsWith(" "))
                .isEmpty();
    }

    @Test
    void oneMoreFeatureOnlyAddsLinesAndNoMoreAmongAHundred() throws IOException {
        List<String> amongFive = diffOfOneMore(orderWith(5));

        assertThat(amongFive).noneMatch(line -> line.startsWith("-"));
        assertThat(diffOfOneMore(orderWith(100))).isEqualTo(amongFive);
    }

    @Test
    void theManualShowsTheTrueDiff() throws IOException {
        String block = "```diff\n" + String.join("\n", diffOfOneMore(orderWith(5))) + "\n```";
        if (Boolean.getBoolean("golden.update")) {
            String page = Files.readString(PAGE);
            int start = page.indexOf("```diff");
            Files.writeString(
                    PAGE, page.substring(0, start) + block + page.substring(page.indexOf("\n```", start) + 4));
        }

        assertThat(Files.readString(PAGE)).contains(ADDED, block);
    }

    private static String orderWith(int features) throws IOException {
        String more = IntStream.range(5, features)
                .mapToObj(n -> "/** Share number " + n + ". */ @Feature double share" + n + "() { return 1; }\n")
                .collect(Collectors.joining());
        return Files.readString(Output.FIXTURES.resolve("records/shop/Order.java"))
                .replace("@Feature String size", more + "@Feature String size");
    }

    private List<String> diffOfOneMore(String order) throws IOException {
        Map<String, String> before = generate(order);
        List<String> diff = new ArrayList<>();
        generate(order.replace("@Feature boolean slow", ADDED + " @Feature boolean slow"))
                .forEach((name, text) -> {
                    List<String> removed =
                            new ArrayList<>(before.get(name).lines().toList());
                    List<String> added = new ArrayList<>(text.lines().toList());
                    added.removeIf(removed::remove);
                    if (!added.isEmpty() || !removed.isEmpty()) {
                        diff.add("@@ " + name);
                        removed.forEach(line -> diff.add("-" + line));
                        added.forEach(line -> diff.add("+" + line));
                    }
                });
        return diff;
    }

    private Map<String, String> generate(String order) throws IOException {
        Path source = Files.writeString(folder.resolve("Order.java"), order);
        return Output.compile(folder, List.of(source), "-proc:only", "-Afeatwright.dialects=postgresql")
                .files();
    }
}
