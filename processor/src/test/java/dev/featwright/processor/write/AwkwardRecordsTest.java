package dev.featwright.processor.write;

import static org.assertj.core.api.Assertions.assertThat;

import dev.featwright.runtime.FeatureSetDefinition;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever a user calls things, the output compiles without a warning. */
class AwkwardRecordsTest {

    private static final Path AWKWARD = Output.FIXTURES.resolve("awkward");

    @TempDir
    Path folder;

    @Test
    void namesTypesAndDeprecationsCauseNoWarning() throws IOException {
        assertThat(Output.compile(folder, Output.sources(AWKWARD)).files())
                .containsKeys("names/ObjectFeatures.java", "names/PairFeatures.java", "names/OldTypeFeatures.java");
    }

    @ParameterizedTest
    @ValueSource(strings = {"US-ASCII", "UTF-8", "UTF-16"})
    void textArrivesUnchangedUnderAnyEncoding(String encoding) throws Exception {
        byte[] text = Files.readString(AWKWARD.resolve("names/Odd.java")).getBytes(encoding);
        Path source = Files.write(folder.resolve("Odd.java"), text);

        Output output = Output.compile(folder, List.of(source), "-encoding", encoding);

        assertThat(output.log()).isEmpty();
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {output.folder().toUri().toURL()})) {
            FeatureSetDefinition<?, ?, ?> definition =
                    (FeatureSetDefinition<?, ?, ?>) loader.loadClass("names.OddFeatureSet")
                            .getField("DEFINITION")
                            .get(null);
            assertThat(definition.source())
                    .contains((String) definition.rowType().getField("SOURCE").get(null));
            assertThat(definition.features().names()).containsExactly("größe", "a \"\"\" \\ $T b");
            assertThat(definition.features().column(1).description()).contains("a < b && b > c", "世界 😀");
        }
    }

    @Test
    void aOneComponentRecordSizesItsColumnsUnlessTheMemberDoes() throws IOException {
        Path source = Files.writeString(folder.resolve("Product.java"), """
                import dev.featwright.*;
                import java.math.BigDecimal;
                import java.util.Optional;

                @FeatureSet(key = "sku")
                record Product(Sku sku, @Feature Optional<Money> price, @Feature @FeatureColumn(scale = 4) Money rate) {
                    record Sku(@FeatureColumn(length = 20) String value) {}
                    record Money(@FeatureColumn(precision = 12, scale = 2) BigDecimal amount) {}
                }
                """);

        assertThat(Output.compile(folder, List.of(source)).files().get("ProductFeatureSet.java"))
                .contains("text(\"sku\", 20)", "decimal(\"price\", 12, 2)", "decimal(\"rate\", 12, 4)");
    }

    @Test
    void aBoxedFeatureIsNullableAndABoxedKeyIsNot() throws IOException {
        Path source = Files.writeString(folder.resolve("Order.java"), """
                import dev.featwright.*;

                @FeatureSet(key = "id", indexes = @FeatureIndex("items"))
                record Order(@Feature Long id, @Feature Integer items, @Feature int zone) {
                    @Feature Boolean small() { return items < 5; }
                    @Feature Ends ends() { return new Ends('a', 'z'); }
                    record Ends(Character first, char last) {}
                }
                """);

        assertThat(Output.compile(folder, List.of(source)).files().get("OrderFeatures.java"))
                .containsIgnoringWhitespaces("""
                        (Long id, @Nullable Integer items, int zone, @Nullable Boolean small,
                        @Nullable Character endsFirst, char endsLast)""");
    }

    @Test
    void aDescriptionIsWhatItsJavadocShows() throws IOException {
        Path source = Files.writeString(folder.resolve("Order.java"), """
                @dev.featwright.FeatureSet(key = "id")
                record Order(long id) {
                    /** If {@link #id() it} &lt; $5, by <a href="rules.html">rule</a> {@code &lt;} of {@link Math}. */
                    @dev.featwright.Feature
                    boolean small() {
                        return id < 5;
                    }
                }
                """);

        assertThat(Output.compile(folder, List.of(source)).files().get("OrderFeatureSet.java"))
                .contains(".describedAs(\"If it < $5, by rule &lt; of Math.\")");
    }

    @Test
    void aRecordMayHaveNoPackage() throws IOException {
        Path source = Files.writeString(
                folder.resolve("Bare.java"), "@dev.featwright.FeatureSet(key = \"id\") record Bare(long id) {}");

        assertThat(Output.compile(folder, List.of(source)).files()).containsKey("BareFeatureSet.java");
    }

    @Test
    void noGeneratedNameHidesOneOfTheUsersTypes() throws IOException {
        Path source = Files.writeString(folder.resolve("BatchCodec.java"), """
                @dev.featwright.FeatureSet(key = "id")
                record BatchCodec(Id id) {
                    record Id(long value) {}

                    record Stats(String a, String b) {}

                    @dev.featwright.Feature
                    Stats Stats(String BatchCodec) {
                        return new Stats(BatchCodec, "");
                    }
                }
                """);

        assertThat(Output.compile(folder, List.of(source)).files()).containsKey("BatchCodecFeatureSet.java");
    }
}
