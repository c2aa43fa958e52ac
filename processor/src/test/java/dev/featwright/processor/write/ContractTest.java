package dev.featwright.processor.write;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.featwright.FeatureSet;
import dev.featwright.processor.model.Surroundings;
import dev.featwright.runtime.spi.Contract;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ContractTest {

    private static final Path ORDER = Output.FIXTURES.resolve("records/shop/Order.java");

    @TempDir
    Path folder;

    @Test
    void aMissingRuntimeIsOneErrorOnTheRecord() throws Exception {

        assertOnlyError(
                Output.compile(folder, List.of(ORDER), "-cp", annotations()),
                "[MissingRuntime] The code generated for Order needs dev.featwright.runtime.FeatureSetDefinition");
    }

    @Test
    void aModuleThatDoesNotReadTheRuntimeIsToldWhatToRequire() throws Exception {
        Path module = Files.writeString(folder.resolve("module-info.java"), "module shop { requires java.sql; }");

        assertOnlyError(
                Output.compile(folder, List.of(ORDER, module), "--add-reads", "shop=ALL-UNNAMED", "-cp", annotations()),
                "[UnreadModule] The code generated for Order needs modules that shop does not read. Depend on "
                        + "dev.featwright:featwright-runtime, and add to module-info.java: requires dev.featwright.runtime; "
                        + "requires org.jdbi.v3.core; requires org.jspecify;");
    }

    @Test
    void anotherRuntimeIsOneErrorOnTheRecord() throws IOException {
        Path contract = Files.writeString(
                folder.resolve("Contract.java"),
                "package dev.featwright.runtime.spi; public class Contract { public static final int NUMBER = 99; }");

        assertOnlyError(
                Output.compile(folder, List.of(ORDER, contract)),
                "[RuntimeMismatch] featwright-processor writes code for contract " + Surroundings.CONTRACT
                        + ", and the contract of featwright-runtime is 99. Give both artifacts the same version.");
    }

    @Test
    void codeFromAnotherProcessorIsRefusedAsItLoads() throws IOException {
        Path generated = Output.compile(folder, List.of(ORDER), "-proc:only").folder();
        Path set = generated.resolve("shop/OrderFeatureSet.java");
        Files.writeString(set, Files.readString(set).replace(".contract(" + Contract.NUMBER + ")", ".contract(0)"));
        Files.copy(ORDER, set.resolveSibling("Order.java"));
        Path classes =
                Output.compile(folder, Output.sources(generated), "-proc:none").folder();

        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {classes.toUri().toURL()})) {
            assertThatThrownBy(() -> Class.forName("shop.OrderFeatureSet", true, loader))
                    .cause()
                    .hasMessageContaining("shop.Order is written for contract 0")
                    .hasMessageEndingWith("the same version, and compile it again.");
        }
    }

    private static String annotations() throws Exception {
        return Path.of(FeatureSet.class
                        .getProtectionDomain()
                        .getCodeSource()
                        .getLocation()
                        .toURI())
                .toString();
    }

    private static void assertOnlyError(Output output, String message) throws IOException {
        assertThat(output.log()).contains("Order.java:7: error: " + message, "1 error");
        assertThat(Output.read(output.folder())).isEmpty();
    }
}
