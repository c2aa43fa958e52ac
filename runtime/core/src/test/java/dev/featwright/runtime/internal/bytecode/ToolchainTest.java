package dev.featwright.runtime.internal.bytecode;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.lang.module.Configuration;
import java.lang.module.ModuleFinder;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jacoco.core.instr.Instrumenter;
import org.jacoco.core.runtime.OfflineInstrumentationAccessGenerator;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** One corpus of constructs has the same digests however it is compiled, packaged and run. */
class ToolchainTest {

    private static final Path THIS_JDK = Path.of(System.getProperty("java.home"));

    @TempDir
    static Path folder;

    private static String source;
    private static List<String> methods;
    private static Program corpus;
    private static Map<String, String> expected;

    @BeforeAll
    static void compileCorpus() throws Exception {
        source = Program.resource("Corpus.java.txt");
        methods = Pattern.compile("(?m)^    \\w+ (\\w+)\\(\\)")
                .matcher(source)
                .results()
                .map(match -> match.group(1))
                .toList();
        corpus = new Program(folder, source).compile("--release", "17");
        expected = corpus.digests(methods);
    }

    @Test
    void everyConstructHasItsOwnDigest() {
        assertThat(expected.values())
                .hasSizeGreaterThan(25)
                .doesNotHaveDuplicates()
                .allMatch(digest -> digest.matches("[0-9a-f]{64}"));
    }

    /** If this fails, stored fingerprints no longer match: raise SCHEME along with the digest. */
    @Test
    void theSchemeIsPinned() {
        assertThat(CodeHashes.SCHEME + ":" + new Hasher().hash(expected.toString()))
                .isEqualTo("1:e314198b34088956cc776a5c9dab5633e914d2d02f6c8568f159fb7891b242be");
    }

    @Test
    void debugFlagsDoNotCount() throws Exception {
        assertSame(new Program(folder, source).compile("-g", "-parameters").digests(methods));
        assertSame(new Program(folder, source).compile("-g:none").digests(methods));
    }

    @Test
    void theRecordsNameDoesNotCount() throws Exception {
        assertSame(
                new Program(folder, source.replace("Corpus", "Zoo")).compile().digests(methods));
    }

    @Test
    void anotherCompilerDoesNotCount() throws Exception {
        for (Path jdk : otherJdks()) {
            assertSame(new Program(folder, source)
                    .compileWith(jdk, "--release", "17")
                    .digests(methods));
        }
    }

    @Test
    void anotherReleaseAndJvmDoNotCount() throws Exception {
        for (Path jdk : otherJdks()) {
            assertPrintsSame(new Program(folder, source).compileWith(jdk, "-g"), jdk, "-Xshare:auto");
        }
    }

    @Test
    void aCoverageAgentDoesNotCount() throws Exception {
        Path coverage = folder.resolve("jacoco.exec");
        Path agent = Program.locationOf(org.jacoco.agent.rt.RT.class);
        assertPrintsSame(corpus, THIS_JDK, "-javaagent:" + agent + "=includes=p.*,destfile=" + coverage);
        assertThat(Files.readString(coverage, StandardCharsets.ISO_8859_1)).contains("p/Corpus");
    }

    @Test
    void offlineInstrumentationDoesNotCount() throws Exception {
        Program program = new Program(folder, source).compile();
        Instrumenter instrumenter = new Instrumenter(new OfflineInstrumentationAccessGenerator());
        for (Path file : program.classFiles()) {
            Files.write(file, instrumenter.instrument(Files.readAllBytes(file), file.toString()));
        }
        assertSame(program.digests(methods));
    }

    @Test
    void aJarOrAModuleDoesNotCount() throws Exception {
        Path jar = folder.resolve("corpus.jar");
        try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar))) {
            for (Path file : corpus.classFiles()) {
                out.putNextEntry(new JarEntry("p/" + file.getFileName()));
                Files.copy(file, out);
            }
        }
        try (URLClassLoader loader = Program.loader(jar)) {
            assertSame(CodeHashes.of(loader.loadClass(corpus.record), methods));
        }

        Program module = new Program(folder, source);
        Path descriptor = Files.writeString(module.classes.resolveSibling("module-info.java"), "module corpus {}");
        module.compile(descriptor.toString());
        Configuration configuration = ModuleLayer.boot()
                .configuration()
                .resolve(ModuleFinder.of(module.classes), ModuleFinder.of(), Set.of("corpus"));
        ClassLoader layer = ModuleLayer.boot()
                .defineModulesWithOneLoader(configuration, ClassLoader.getSystemClassLoader())
                .findLoader("corpus");
        assertSame(CodeHashes.of(layer.loadClass(corpus.record), methods));
        assertPrintsSame(module, THIS_JDK, "--module-path=" + module.classes, "--add-modules=corpus");
    }

    private static void assertSame(Map<String, String> digests) {
        assertThat(methods)
                .filteredOn(method -> !expected.get(method).equals(digests.get(method)))
                .isEmpty();
    }

    private static void assertPrintsSame(Program program, Path jdk, String... options) throws Exception {
        List<String> command = new ArrayList<>(List.of(jdk.resolve("bin/java").toString()));
        command.addAll(List.of(options));
        command.addAll(List.of("-cp", System.getProperty("java.class.path") + File.pathSeparator + program.classes));
        command.addAll(List.of(PrintDigests.class.getName(), program.record));
        command.addAll(methods);
        String output = program.run(command);
        assertThat(methods)
                .filteredOn(method -> !output.contains(method + "=" + expected.get(method)))
                .isEmpty();
    }

    /** One JDK for each other release from 17 to 25, from the folder that the property {@code jdks} names. */
    private static Collection<Path> otherJdks() throws IOException {
        Path root = Path.of(System.getProperty("jdks", "/usr/lib/jvm"));
        Map<Integer, Path> jdks = new TreeMap<>();
        try (Stream<Path> homes = Files.isDirectory(root) ? Files.list(root) : Stream.empty()) {
            for (Path home : homes.sorted().toList()) {
                if (Files.isExecutable(home.resolve("bin/javac")) && Files.exists(home.resolve("release"))) {
                    Matcher version = Pattern.compile("JAVA_VERSION=\"(1[7-9]|2[0-5])")
                            .matcher(Files.readString(home.resolve("release")));
                    if (version.find()) {
                        jdks.putIfAbsent(Integer.valueOf(version.group(1)), home);
                    }
                }
            }
        }
        jdks.remove(Runtime.version().feature());
        assumeTrue(!jdks.isEmpty(), "No other JDK in " + root + ". Name a folder of JDKs with -Djdks.");
        return jdks.values();
    }
}
