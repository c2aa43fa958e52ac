package dev.featwright.processor.write;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Checked-in output must not depend on who compiled last. */
class SameEverywhereTest {

    @TempDir
    static Path folder;

    private static final List<Path> sources = new ArrayList<>();
    private static Map<String, String> expected;

    @BeforeAll
    static void compileHere() throws IOException {
        sources.addAll(Output.sources(Output.FIXTURES.resolve("records")));
        sources.addAll(Output.sources(Output.FIXTURES.resolve("awkward")));
        expected = Output.compile(folder, sources, "-proc:only").files();
    }

    @Test
    void underAnotherLocaleZoneCharsetAndLineSeparator() throws Exception {
        Output turkish = Output.fork(
                Path.of(System.getProperty("java.home")),
                folder,
                sources,
                "-proc:only",
                "-J-Duser.language=tr",
                "-J-Duser.country=TR",
                "-J-Duser.timezone=Pacific/Kiritimati",
                "-J-Dfile.encoding=ISO-8859-9",
                "-J-Dline.separator=\r\n");

        assertThat(turkish.files()).isNotEmpty().isEqualTo(expected);
    }

    @Test
    void underEveryOtherJdk() throws Exception {
        for (Path jdk : otherJdks()) {
            assertThat(Output.fork(jdk, folder, sources, "-proc:only", "-J-XX:TieredStopAtLevel=1")
                            .files())
                    .as("%s", jdk)
                    .isEqualTo(expected);
        }
    }

    @Test
    void withACommentThatOnlyNewerCompilersTakeForJavadoc() throws Exception {
        List<Path> source = List.of(Files.writeString(folder.resolve("Order.java"), """
                @dev.featwright.FeatureSet(key = "id")
                record Order(long id) {
                    /// In Markdown.
                    @dev.featwright.Feature
                    int one() {
                        return 1;
                    }
                }
                """));
        Map<String, String> here =
                Output.compile(folder, source, "-proc:only", "--release", "17").files();

        for (Path jdk : otherJdks()) {
            assertThat(Output.fork(jdk, folder, source, "-proc:only", "--release", "17")
                            .files())
                    .isEqualTo(here);
        }
    }

    private static Collection<Path> otherJdks() throws IOException {
        Path root = Path.of(System.getProperty("jdks", "/usr/lib/jvm"));
        Map<Integer, Path> jdks = byRelease(root);
        jdks.remove(Runtime.version().feature());
        assumeTrue(!jdks.isEmpty(), "No other JDK in " + root + ". Name a folder of JDKs with -Djdks.");
        return jdks.values();
    }

    private static Map<Integer, Path> byRelease(Path root) throws IOException {
        Map<Integer, Path> jdks = new TreeMap<>();
        try (Stream<Path> homes = Files.isDirectory(root) ? Files.list(root) : Stream.empty()) {
            for (Path home : homes.sorted().toList()) {
                if (Files.isExecutable(home.resolve("bin/javac")) && Files.exists(home.resolve("release"))) {
                    Pattern.compile("JAVA_VERSION=\"(1[7-9]|2[0-5])")
                            .matcher(Files.readString(home.resolve("release")))
                            .results()
                            .forEach(version -> jdks.putIfAbsent(Integer.valueOf(version.group(1)), home));
                }
            }
        }
        return jdks;
    }
}
