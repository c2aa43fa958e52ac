package dev.featwright.runtime.internal.bytecode;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.featwright.runtime.Stage;
import dev.featwright.runtime.internal.Failure;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CodeHashesTest {

    private static final String WITH_HELPER =
            "record R(int a) { int f() { return H.h(); } } class H { static int h() { return 1; } }";

    @TempDir
    Path folder;

    @Test
    void aFeaturesNameDoesNotCountButAComponentsDoes() throws Exception {
        Map<String, String> digests = compile(
                        "record R(int a, int b) { int f() { return a + 1; } int g() { return a + 1; } }")
                .digests(List.of("f", "g", "a", "b"));
        assertThat(digests.get("f")).isEqualTo(digests.get("g"));
        assertThat(digests.get("a")).isNotEqualTo(digests.get("b"));
    }

    @Test
    void aClassThatDoesNotExistCountsByName() throws Exception {
        Program one = compile(WITH_HELPER);
        Program other = compile(WITH_HELPER.replace('H', 'G'));
        String present = one.digest("f");
        Files.delete(one.classFile("p/H"));
        Files.delete(other.classFile("p/G"));
        assertThat(List.of(present, one.digest("f"), other.digest("f"))).doesNotHaveDuplicates();
    }

    @Test
    void loggingDoesNotCountButOtherLibrariesDo() throws Exception {
        String source = "record R(int a) { int f() { return %1$s.H.h(); } }\n"
                + "package %1$s; public class H { public static int h() { return %2$d; } }";
        assertThat(compile(source.formatted("org.slf4j", 1)).digest("f"))
                .isEqualTo(compile(source.formatted("org.slf4j", 2)).digest("f"));
        assertThat(compile(source.formatted("dev.featwright.runtime.mine", 1)).digest("f"))
                .isNotEqualTo(compile(source.formatted("dev.featwright.runtime.mine", 2))
                        .digest("f"));
    }

    record Deployed(int a) {}

    @Test
    void aClassFileThatWasReplacedUnderTheJvmIsAnError() throws Exception {
        Path file = Path.of(
                Deployed.class.getResource("CodeHashesTest$Deployed.class").toURI());
        FileTime built = Files.getLastModifiedTime(file);
        Map<String, String> digests = CodeHashes.of(Deployed.class, List.of("a"));
        try {
            Files.setLastModifiedTime(file, FileTime.from(Instant.now()));
            assertThatThrownBy(() -> CodeHashes.of(Deployed.class, List.of("a")))
                    .hasMessageContainingAll(file.toString(), "Restart the application");
        } finally {
            Files.setLastModifiedTime(file, built);
        }
        assertThat(CodeHashes.of(Deployed.class, List.of("a"))).isEqualTo(digests);
    }

    @Test
    void aDamagedClassFileIsAnError() throws Exception {
        Program program = compile(WITH_HELPER);
        Files.write(program.classFile("p/H"), Arrays.copyOf(Files.readAllBytes(program.classFile("p/H")), 40));
        assertThatThrownBy(() -> program.digest("f"))
                .isInstanceOfSatisfying(
                        Failure.class, failure -> assertThat(failure.stage()).isEqualTo(Stage.INSPECT))
                .hasMessageContainingAll("p.H", "damaged", "Rebuild");
    }

    @Test
    void aClassFileFromTheFutureIsAnError() throws Exception {
        Program program = compile(WITH_HELPER);
        byte[] bytes = Files.readAllBytes(program.classFile("p/H"));
        Files.write(
                program.classFile("p/H"),
                ByteBuffer.wrap(bytes).putShort(6, (short) 143).array());
        assertThatThrownBy(() -> program.digest("f"))
                .isInstanceOf(Failure.class)
                .hasMessageContainingAll("p.H", "Java 99", "Upgrade");
    }

    @Test
    void aClassWithoutAResourceIsAnError() throws Exception {
        URL[] classes = {compile(WITH_HELPER).classes.toUri().toURL()};
        for (String hidden : List.of("R", "H")) {
            try (URLClassLoader loader = new URLClassLoader(classes) {
                @Override
                public URL getResource(String name) {
                    return name.equals("p/" + hidden + ".class") ? null : super.getResource(name);
                }
            }) {
                assertThatThrownBy(() -> CodeHashes.of(loader.loadClass("p.R"), List.of("f")))
                        .isInstanceOf(Failure.class)
                        .hasMessageContainingAll("p." + hidden, "as a resource");
            }
        }
    }

    @Test
    void anUnknownMethodIsAnError() throws Exception {
        Program program = compile(WITH_HELPER);
        assertThatThrownBy(() -> program.digest("g"))
                .isInstanceOf(Failure.class)
                .hasMessageContaining("has no method g");
    }

    @Test
    void manyFeaturesShareALongChainOfCalls() throws Exception {
        String features = IntStream.range(0, 500)
                .mapToObj(i -> "int f" + i + "() { return H.h0() + " + i + "; }")
                .collect(Collectors.joining());
        String chain = IntStream.range(0, 8000)
                .mapToObj(i -> "static int h" + i + "() { return h" + (i + 1) + "(); }")
                .collect(Collectors.joining());
        Program program =
                compile("record R(int a) {" + features + "} class H {" + chain + "static int h8000() { return 0; } }");
        long start = System.nanoTime();
        Map<String, String> digests =
                program.digests(IntStream.range(0, 500).mapToObj(i -> "f" + i).toList());
        assertThat(Duration.ofNanos(System.nanoTime() - start)).isLessThan(Duration.ofSeconds(5));
        assertThat(Set.copyOf(digests.values())).hasSize(500);
    }

    record UsesLibrary(String url) {
        Object query() {
            return org.jdbi.v3.core.Jdbi.create(url)
                    .open()
                    .createQuery("SELECT 1")
                    .mapTo(int.class)
                    .one();
        }

        int length() {
            return url.length();
        }
    }

    @Test
    void aWholeLibraryHashesAlikeInAnyCompany() {
        assertThat(CodeHashes.of(UsesLibrary.class, List.of("query", "length")))
                .isEqualTo(CodeHashes.of(UsesLibrary.class, List.of("length", "query")));
    }

    private Program compile(String source) throws IOException {
        return new Program(folder, source).compile();
    }
}
