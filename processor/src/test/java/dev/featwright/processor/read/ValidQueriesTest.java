package dev.featwright.processor.read;

import static org.assertj.core.api.Assertions.assertThat;

import dev.featwright.processor.model.Dialect;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Each query in {@code queries} gives a column {@code id} on its database, from the tables of {@code shop.sql}. */
class ValidQueriesTest {

    @ParameterizedTest
    @EnumSource(Dialect.class)
    void noValidQueryFailsABuild(Dialect dialect) {
        String source = queries(dialect)
                .map(query -> "@FeatureSet(key = \"id\", source = " + Build.quote(query) + ") record R" + name(query)
                        + "(Long id) { @Feature void stop() {} }")
                .collect(Collectors.joining("\n"));
        String schema = "-Afeatwright.schema=" + Build.path("shop.sql");

        for (String dialects : List.of(dialect.option(), "sqlite,postgresql,mariadb,mysql")) {
            Build build = Build.check(source, schema, "-Afeatwright.dialects=" + dialects);

            // Each record has one unrelated mistake, which saves generating its code.
            assertThat(build.messages().stream().filter(message -> !message.startsWith("note: [UncheckedSource]")))
                    .as(build.annotated().replaceAll("(?m)^\\^ .*VoidFeature.*\n", ""))
                    .hasSize((int) queries(dialect).count())
                    .allMatch(message -> message.contains("[VoidFeature]"));
        }
    }

    @Test
    void aVeryLongConditionFailsNoBuild() {
        String query = "SELECT id FROM t WHERE id=0" + " OR id=1".repeat(7_000);

        assertThat(Build.check("@FeatureSet(key = \"id\", source = \"" + query + "\") record R(long id) {}")
                        .errors())
                .isEmpty();
    }

    static Stream<String> queries(Dialect dialect) {
        Stream<String> files = switch (dialect) {
            case SQLITE, POSTGRESQL -> Stream.of("all", dialect.option());
            case MARIADB, MYSQL -> Stream.of("all", "mysql-family", dialect.option());
        };
        return files.flatMap(file -> Build.resource("queries/" + file + ".txt").lines())
                .map(line -> line.replace("⏎", "\n"));
    }

    private static String name(String query) {
        return Integer.toHexString(query.hashCode());
    }
}
