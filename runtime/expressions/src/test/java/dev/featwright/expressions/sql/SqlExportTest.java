package dev.featwright.expressions.sql;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.featwright.expressions.catalog.Catalog;
import dev.featwright.expressions.formula.Direction;
import dev.featwright.expressions.spec.FactSetSpec;
import dev.featwright.expressions.spec.Field;
import dev.featwright.expressions.spec.Key;
import dev.featwright.expressions.spec.Measure;
import dev.featwright.expressions.spec.MeasureKind;
import dev.featwright.expressions.spec.SpecBuilder;
import dev.featwright.expressions.support.Specs;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** The text of exports. For the dialects that cannot run here, this is the only check. */
class SqlExportTest {

    private static final Catalog SUMS = Specs.catalog(Specs.sums());

    @Test
    void savesTheScriptItsStepsAndTheirDiagram(@TempDir Path parent) throws IOException {
        Path folder = parent.resolve("export");
        SqlScript script = new SqlScript(
                List.of("SET x"),
                List.of(
                        new Step("a", List.of(), List.of("ONE", "TWO")),
                        new Step("b\"", List.of("a"), List.of("THREE"))),
                false);

        script.save(folder);

        assertThat(folder.resolve("script.sql"))
                .content()
                .endsWith("SET x;\n\n-- Step a\nONE;\nTWO;\n\n-- Step b\"\nTHREE;\n");
        assertThat(folder.resolve("dag.json")).hasContent("""
                [
                  {"step_name": "a", "depends_on": []},
                  {"step_name": "b\\"", "depends_on": ["a"]}
                ]
                """);
        assertThat(folder.resolve("diagram.md")).hasContent("""
                ```mermaid
                flowchart LR
                  s1["a"]
                  s2["b#quot;"]
                  s1 --> s2
                ```
                """);
    }

    @ParameterizedTest
    @EnumSource
    void eachStepWaitsForEveryTableThatItNames(SqlDialect dialect) {
        Catalog catalog = Specs.catalog(Specs.example().windows(3).dense(true).directions(Direction.values()));
        Map<String, Set<String>> earlier = new HashMap<>();

        for (Step step : SqlExport.of(catalog, dialect).script().steps()) {
            Set<String> known = new HashSet<>(Set.of(step.name()));
            step.dependsOn().forEach(name -> known.addAll(earlier.get(name)));
            assertThat(earlier.put(step.name(), known)).isNull();
            Stream<String> named = Pattern.compile("(?:FROM|JOIN|EXISTS) (?:main\\.)?[\"`]((?i:sale_features)\\w*)")
                    .matcher(String.join("\n", step.statements()))
                    .results()
                    .map(found -> found.group(1).toLowerCase(Locale.ROOT));
            assertThat(known).containsAll(named.toList());
        }
        assertThat(earlier.get("sale_features__clean_up")).isEqualTo(earlier.keySet());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '#', textBlock = """
            SPARK      | CAST(f.`channel` AS STRING) COLLATE UTF8_BINARY | = 'it\\'s \\\\ $\\{x}'  | CREATE TABLE `main`.`marts`.`v2_sale_features` AS
            DATABRICKS | CAST(f.`channel` AS STRING) COLLATE UTF8_BINARY | = 'it\\'s \\\\ $\\{x}'  | CREATE OR REPLACE TABLE `main`.`marts`.`v2_sale_features` AS
            SNOWFLAKE  | COLLATE(CAST(f."CHANNEL" AS VARCHAR), 'utf8')   | = 'it\\'s \\\\ ${x}'    | CREATE OR REPLACE TABLE "MAIN"."MARTS"."V2_SALE_FEATURES" AS
            """)
    void warehousesCompareExactlyAndEscapeInTheirOwnWay(
            SqlDialect dialect, String read, String comparison, String create) {
        Catalog catalog = Specs.catalog(Specs.sums().add(Specs.pivot("channel", "it's \\ ${x}")));

        assertThat(SqlExport.of(catalog, dialect)
                        .schema("main.marts")
                        .tablePrefix("v2_")
                        .script()
                        .sql())
                .contains(read, comparison, create);
    }

    @Test
    void snowflakesClientsFindNoVariableInACategory() {
        Catalog catalog = Specs.catalog(Specs.sums().add(Specs.pivot("channel", "R&D <% x %>")));

        assertThat(SqlExport.of(catalog, SqlDialect.SNOWFLAKE).script().sql())
                .contains("'R\\x26D <\\x25 x %>'")
                .doesNotContain("&", "<%");
    }

    @Test
    void aMeasureThatJavaComputesIsRefusedUnlessNoFeatureNeedsIt() {
        SpecBuilder spec = Specs.sums().add(new Measure(Field.computed("line_total"), MeasureKind.AMOUNT));

        assertThatThrownBy(SqlExport.of(Specs.catalog(spec), SqlDialect.SQLITE)::script)
                .hasMessageContainingAll("line_total", "Store it with a @FeatureSet first");
        assertThat(SqlExport.of(Specs.catalog(spec.exclude("*LINE_TOTAL*")), SqlDialect.SQLITE)
                        .script()
                        .sql())
                .doesNotContain("line_total");
    }

    @Test
    void badOptionsAreRefused() {
        SqlExport export = SqlExport.of(SUMS, SqlDialect.POSTGRESQL);
        SpecBuilder sourceless = FactSetSpec.builder("Sale", "t", Field.of("at"), Specs.MONTHS)
                .add(new Key(Field.of("id"), false))
                .add(Specs.measure("n", MeasureKind.QUANTITY));

        assertThatThrownBy(() -> export.schema("a.")).hasMessageContaining("\"a.\" is not a schema");
        assertThatThrownBy(() -> export.tablePrefix("a b")).hasMessageContaining("\"a b\" is not a table prefix");
        assertThatThrownBy(export.from("public.\"Sale_Features\"")::script)
                .hasMessageContaining("could replace its own source");
        assertThatThrownBy(SqlExport.of(Specs.catalog(sourceless), SqlDialect.SQLITE)::script)
                .hasMessageContaining("Sale has no source");
    }
}
