package dev.featwright.conformance.generated;

import static org.assertj.core.api.Assertions.assertThat;

import dev.featwright.conformance.support.Db;
import dev.featwright.conformance.support.OnEveryDatabase;
import dev.featwright.runtime.Pipeline;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.CodeSizeEvaluator;

class FiveHundredFeaturesTest {

    private static final String CALLS = """
            import org.jdbi.v3.core.Jdbi;
            public final class Calls {
                private Calls() {}
                public static Object pipeline(Jdbi jdbi) { return WideFeatureSet.on(jdbi); }
                public static Object find(Jdbi jdbi, long id) { return WideFeatureDao.on(jdbi).find(id, "eu"); }
                public static Object compute(long id, long seed) {
                    return WideFeatureCompute.compute(new Wide(id, "eu", 0, seed));
                }
                public static List<Object> some(WideFeatures row) { return List.of(row.key().id(), row.f0(), row.f499()); }
            }
            """;

    private static Compiled wide;

    @BeforeAll
    static void compile(@TempDir Path folder) throws IOException {
        StringBuilder record = new StringBuilder("""
                @FeatureSet(key = {"id", "region"}, updatedAt = "edition", source = "wide_source")
                public record Wide(long id, String region, int edition, long seed) {
                """);
        // Every other feature is a small number, as InnoDB has only 8 kB for a row.
        for (int i = 0; i < 500; i++) {
            Kind kind = Kind.ONE_COLUMN.get(i % 2 == 0 ? i / 2 % Kind.ONE_COLUMN.size() : 1);
            record.append("/** Number ").append(i).append(". */ @Feature(version = 1) ");
            record.append(kind.method("f" + i, "", "seed + " + i));
        }
        wide = Compiled.of(folder, Map.of("Wide", record + "}", "Calls", CALLS));
    }

    @AfterAll
    static void close() throws IOException {
        wide.close();
    }

    @OnEveryDatabase
    void insertsRefreshesAndFinds(Db db) throws ReflectiveOperationException {
        db.execute(
                "CREATE TABLE wide_source (id BIGINT, region VARCHAR(8), edition INTEGER, seed BIGINT)",
                "INSERT INTO wide_source VALUES (1, 'eu', 0, 10), (2, 'eu', 0, 20)");
        Pipeline<?, ?, ?> pipeline = (Pipeline<?, ?, ?>) wide.call("Calls", "pipeline", Compiled.jdbi(db));
        assertThat(pipeline.run().inserted()).isEqualTo(2);

        db.execute("UPDATE wide_source SET edition = 1, seed = 21 WHERE id = 2");
        assertThat(pipeline.run().updated()).isEqualTo(1);

        Object computed = wide.call("Calls", "compute", 1L, 10L);
        assertThat(find(db, 1)).isEqualTo(computed).hasSameHashCodeAs(computed).isNotEqualTo(find(db, 2));
        assertThat(wide.call("Calls", "some", find(db, 2))).isEqualTo(List.of(2L, 21L, 520));
        assertThat(find(db, 2).toString())
                .startsWith("WideFeatures[id=2, region=eu, edition=1, f0=21, ")
                .contains("f30=[0, 51]")
                .endsWith("f499=520]");
    }

    /** HotSpot only interprets a longer one. */
    @Test
    void noMethodPasses8000Bytes() throws IOException {
        Map<String, CodeSizeEvaluator> methods = new TreeMap<>();
        try (Stream<Path> files = Files.list(wide.classes().resolve("made"))) {
            for (Path file :
                    files.filter(path -> path.toString().endsWith(".class")).toList()) {
                ClassVisitor sizes = new ClassVisitor(Opcodes.ASM9) {
                    @Override
                    public MethodVisitor visitMethod(
                            int access, String name, String type, String generic, String[] thrown) {
                        return methods.computeIfAbsent(
                                file.getFileName() + " " + name + type, unused -> new CodeSizeEvaluator(null));
                    }
                };
                new ClassReader(Files.readAllBytes(file)).accept(sizes, 0);
            }
        }

        assertThat(methods).containsKey("WideFeatureSet.class <clinit>()V");
        methods.forEach((name, code) -> assertThat(code.getMaxSize()).as(name).isLessThanOrEqualTo(8_000));
    }

    private static Object find(Db db, long id) throws ReflectiveOperationException {
        return ((Optional<?>) wide.call("Calls", "find", Compiled.jdbi(db), id)).orElseThrow();
    }
}
