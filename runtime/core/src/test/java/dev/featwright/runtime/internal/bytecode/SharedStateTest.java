package dev.featwright.runtime.internal.bytecode;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

class SharedStateTest {

    private static final String WITH_HELPER =
            "record R(int a) { int f() { return H.h(); } } class H { static int h() { return 1; } }";

    @TempDir
    Path folder;

    @TestFactory
    Stream<DynamicTest> whatRowsShareIsFoundAndNamed() throws IOException {
        return programs(
                "shared-state.txt",
                (title, found) -> assertThat(found).as(title).get().asString().contains(title.split(": ", 2)[1]));
    }

    @TestFactory
    Stream<DynamicTest> harmlessCodePasses() throws IOException {
        return programs(
                "own-state.txt", (title, found) -> assertThat(found).as(title).isEmpty());
    }

    @Test
    void aFilterMayWriteToAnyArrayButTheCompilersOwn() throws Exception {
        String weights = "record R(int a) { static final int[] W = {1}; int f() { return W[a]; } }";
        assertThat(find(new Program(folder, weights).compile(), true))
                .get()
                .asString()
                .contains("p.R.W");

        String choice =
                "record R(java.time.Month a) { int f() { return switch (a) { case MAY -> 1; default -> 0; }; } }";
        assertThat(find(new Program(folder, choice).compile(), true)).isEmpty();
    }

    @Test
    void aMissingClassCountsAsShared() throws Exception {
        Program program = new Program(folder, WITH_HELPER).compile();
        Files.delete(program.classFile("p/H"));

        assertThat(find(program)).get().asString().contains("calls p.H.h");
    }

    @Test
    void aDamagedClassCountsAsShared() throws Exception {
        Program program = new Program(folder, WITH_HELPER).compile();
        Files.writeString(program.classFile("p/H"), "damaged");

        assertThat(find(program)).contains("some of their code cannot be read");
    }

    private Stream<DynamicTest> programs(String table, BiConsumer<String, Optional<String>> check) throws IOException {
        return Stream.of(Program.resource(table).split("\n--- ", -1))
                .skip(1)
                .map(entry -> entry.split("\n", 2))
                .map(entry -> dynamicTest(
                        entry[0], () -> check.accept(entry[0], find(new Program(folder, entry[1]).compile()))));
    }

    private static Optional<String> find(Program program) throws IOException, ClassNotFoundException {
        return find(program, false);
    }

    private static Optional<String> find(Program program, boolean filtered) throws IOException, ClassNotFoundException {
        try (URLClassLoader loader = Program.loader(program.classes)) {
            return SharedState.find(loader.loadClass(program.record), List.of("f"), filtered);
        }
    }
}
