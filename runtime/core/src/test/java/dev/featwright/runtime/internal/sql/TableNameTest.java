package dev.featwright.runtime.internal.sql;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.featwright.runtime.Dialect;
import dev.featwright.runtime.internal.Failure;
import dev.featwright.runtime.internal.connect.Backends;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TableNameTest {
    private static final Syntax POSTGRES = Backends.of(Dialect.POSTGRESQL).syntax();

    @Property(seed = "1", tries = 300)
    void readsWhatItQuotes(@ForAll Dialect dialect, @ForAll("names") String schema, @ForAll("names") String name) {
        Syntax syntax = Backends.of(dialect).syntax();
        TableName table = new TableName(schema, name);

        assertThat(TableName.read(syntax.quote(table), syntax)).contains(table);
    }

    @Test
    void foldsCaseOnlyWhereTheDatabaseDoes() {
        assertThat(TableName.read("SHOP.ÉITEMS", POSTGRES)).contains(new TableName("shop", "Éitems"));
        assertThat(TableName.read("Items", Backends.of(Dialect.MARIADB).syntax()))
                .contains(new TableName(null, "Items"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "a b", "a.b.c", "a.", "\"\"", "\"a", "a;b", "\"{table}\""})
    void refusesWhatIsNotAName(String text) {
        assertThatThrownBy(() -> TableName.ofFeatureTable(text, POSTGRES))
                .isInstanceOf(Failure.class)
                .hasMessageContaining("is not a table name");
    }

    @Test
    void measuresANameInBytes() {
        assertThat(TableName.ofFeatureTable("é".repeat(31) + "a", POSTGRES).name())
                .hasSize(32);
        assertThatThrownBy(() -> TableName.ofFeatureTable("é".repeat(32), POSTGRES))
                .hasMessageContaining("longer than 63 bytes");
    }

    @Property(seed = "1", tries = 300)
    void derivedNamesAreShortWholeAndDistinct(@ForAll("names") String name) {
        TableName table = new TableName(null, name);
        List<String> derived = Stream.of(List.of("a", "b"), List.of("b", "a"), List.of("a_b"))
                .map(table::derive)
                .toList();

        assertThat(derived)
                .doesNotHaveDuplicates()
                .allMatch(text -> text.getBytes(StandardCharsets.UTF_8).length <= 63)
                .allMatch(StandardCharsets.UTF_8.newEncoder()::canEncode);
    }

    @Test
    void aDerivedNameNeverChanges() {
        assertThat(new TableName("shop", "orders").derive(List.of("a", "b"))).isEqualTo("orders_a_b_177f8e83");
    }

    @Provide
    Arbitrary<String> names() {
        return Arbitraries.of("a", "B", "_", " ", ".", "\"", "`", "é", "😀")
                .list()
                .ofMinSize(1)
                .ofMaxSize(40)
                .map(parts -> String.join("", parts));
    }
}
