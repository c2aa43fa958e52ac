package dev.featwright.consumers;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SnippetsTest {

    private static final Pattern SNIPPET = Pattern.compile("(?s)```(?:xml|groovy|java)\n(.*?)```");

    @ParameterizedTest
    @ValueSource(strings = {"setup.md", "generated-code.md"})
    void everySnippetIsPartOfSomethingThatIsBuilt(String page) throws IOException {
        List<String> built = Stream.of(
                        Project.texts(Project.PARTS),
                        Project.texts(
                                Checkout.ROOT.resolve("processor/src/test/resources/dev/featwright/processor/write")))
                .flatMap(files -> files.values().stream())
                .map(SnippetsTest::withoutLayout)
                .toList();

        assertThat(SNIPPET.matcher(Files.readString(Checkout.ROOT.resolve("docs/reference/" + page)))
                        .results()
                        .map(snippet -> withoutLayout(snippet.group(1))))
                .isNotEmpty()
                .allMatch(snippet -> built.stream().anyMatch(file -> file.contains(snippet)));
    }

    private static String withoutLayout(String text) {
        return text.strip().replaceAll("\\s+", " ");
    }
}
