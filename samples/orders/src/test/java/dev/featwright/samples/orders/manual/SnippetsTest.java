package dev.featwright.samples.orders.manual;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the manual to the code. */
class SnippetsTest {

    private static final Path ROOT = Path.of("../..");
    private static final Pattern JAVA_BLOCK = Pattern.compile("```java\\n(.*?)```", Pattern.DOTALL);
    private static final String QUICK_START =
            read(ROOT.resolve("README.md")).replaceFirst("(?s).*?\n## Quick start\n(.*?)\n## .*", "$1");
    private static final Pattern LINK = Pattern.compile("]\\((?!https?:)([^)#]*)#?([^)]*)\\)");
    private static final Pattern HEADING = Pattern.compile("(?m)^#+ (.+)");

    @Test
    void everyJavaSnippetIsCompiledSomewhere() throws IOException {
        List<String> sources = files(ROOT, ".java").stream()
                .map(file -> withoutLayout(read(file)))
                .toList();
        List<String> snippets = files(ROOT, ".md").stream()
                .flatMap(page -> JAVA_BLOCK.matcher(read(page)).results())
                .map(block -> block.group(1))
                // The consumer builds compile and run these whole files, straight from the README.
                .filter(snippet -> !QUICK_START.contains(snippet))
                .toList();

        assertThat(snippets)
                .isNotEmpty()
                .filteredOn(snippet -> sources.stream().noneMatch(source -> source.contains(withoutLayout(snippet))))
                .isEmpty();
    }

    @Test
    void everyLinkLeadsToAFileAndItsHeading() throws IOException {
        List<Link> links = files(ROOT, ".md").stream()
                .flatMap(page ->
                        LINK.matcher(prose(page)).results().map(link -> new Link(page, link.group(1), link.group(2))))
                .toList();

        assertThat(links).isNotEmpty().filteredOn(Link::isBroken).isEmpty();
    }

    private record Link(Path page, String file, String anchor) {

        boolean isBroken() {
            Path target = file.isEmpty() ? page : page.resolveSibling(file);
            return !Files.exists(target)
                    || (!anchor.isEmpty() && !anchors(target).contains(anchor));
        }
    }

    /** As GitHub makes them from the headings. */
    private static List<String> anchors(Path page) {
        return HEADING.matcher(prose(page))
                .results()
                .map(heading -> heading.group(1).toLowerCase(Locale.ROOT))
                .map(heading -> heading.replaceAll("[^\\w -]", "").replace(' ', '-'))
                .toList();
    }

    private static String prose(Path page) {
        return read(page).replaceAll("(?s)```.*?```", "");
    }

    /** It does not enter the build's folders, whose files come and go while other modules are tested. */
    private static List<Path> files(Path folder, String ending) throws IOException {
        List<Path> found = new ArrayList<>();
        try (Stream<Path> entries = Files.list(folder)) {
            for (Path entry : entries.toList()) {
                if (entry.toString().endsWith(ending)) {
                    found.add(entry);
                } else if (Files.isDirectory(entry) && !entry.endsWith("target") && !entry.endsWith(".git")) {
                    found.addAll(files(entry, ending));
                }
            }
        }
        return found;
    }

    private static String withoutLayout(String code) {
        return code.replaceAll("\\s+", "");
    }

    private static String read(Path file) {
        try {
            return Files.readString(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
