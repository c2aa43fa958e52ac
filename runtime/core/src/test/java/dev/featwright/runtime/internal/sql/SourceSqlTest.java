package dev.featwright.runtime.internal.sql;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.featwright.runtime.Dialect;
import dev.featwright.runtime.internal.Failure;
import dev.featwright.runtime.internal.connect.Backends;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SourceSqlTest {
    @Property(seed = "1", tries = 500)
    void onlyWhatTrailsTheQueryIsDropped(
            @ForAll Dialect dialect, @ForAll("traps") String trap, @ForAll("endings") String ending) {
        String query =
                "/* " + trap.replace("*", "") + " */ SELECT '" + trap.replace("'", "''") + "' -- " + trap + "\nFROM t";

        SourceSql source = read(query + ending, dialect);

        assertThat(source.query()).isEqualTo(query);
        assertThat(List.of(source.ordered(), source.limited())).containsOnly(false);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            SELECT * FROM t ORDER BY a                               | true  | false
            SELECT * FROM t Order/**/By a LIMIT 3                    | true  | true
            SELECT * FROM t ORDER BY a FETCH FIRST 3 ROWS ONLY       | true  | true
            SELECT t.limit FROM t ORDER BY t.fetch                   | true  | false
            ((SELECT * FROM t ORDER BY a));                          | true  | false
            (SELECT a FROM t ORDER BY a LIMIT 1) UNION (SELECT 1)    | false | false
            SELECT rank() OVER (ORDER BY a) FROM t                   | false | false
            WITH s AS (SELECT * FROM t ORDER BY a LIMIT 1) TABLE s   | false | false
            """)
    void seesOnlyTheOutermostOrderAndLimit(String query, boolean ordered, boolean limited) {
        SourceSql source = read(query, Dialect.POSTGRESQL);

        assertThat(List.of(source.ordered(), source.limited())).containsExactly(ordered, limited);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            POSTGRESQL | SELECT $$;$$, $a$ $$; $a$, a$b$
            POSTGRESQL | SELECT E'\\';', '\\', ';'
            POSTGRESQL | SELECT /* /* */ ; */ 1
            MARIADB    | SELECT '\\';', "\\";", `;`
            MARIADB    | SELECT 1--1
            MYSQL      | SELECT 1 /*! + 1 */
            SQLITE     | SELECT [;], '\\', /* /* */ ';'
            """)
    void knowsEachDatabasesLiteralsAndComments(Dialect dialect, String query) {
        assertThat(read(query + "; -- end", dialect).query()).isEqualTo(query);
    }

    @Test
    void takesALiteralWithVeryManyEscapes() {
        String query = "SELECT E'" + "a\\'".repeat(100_000) + "'";

        assertThat(read(query, Dialect.MYSQL).query()).isEqualTo(query);
        assertThat(read(query, Dialect.POSTGRESQL).query()).isEqualTo(query);
    }

    @Test
    void takesAQueryFromAFileWithAByteOrderMark() {
        assertThat(read("\ufeffSELECT 1\r\n", Dialect.POSTGRESQL).query()).isEqualTo("SELECT 1");
    }

    @Test
    void quotesATableName() {
        assertThat(read(" Shop.\"Raw Orders\"; -- all", Dialect.POSTGRESQL).relation())
                .isEqualTo("\"shop\".\"Raw Orders\"");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "-- nothing",
                "SELECT 1; SELECT 2",
                "DELETE FROM t",
                "SELECT 1) AS a, (SELECT 2",
                "(SELECT 1",
                "raw orders"
            })
    void refusesWhatIsNotOneQuery(String text) {
        assertThatThrownBy(() -> read(text, Dialect.SQLITE))
                .isInstanceOf(Failure.class)
                .hasMessageStartingWith("The source");
    }

    @Provide
    Arbitrary<String> traps() {
        return joined(
                ";", "'", "\"", "`", "(", ")", "--", "/*", "*/", "#", "$$", "?", "{source}", " ORDER BY ", " LIMIT ");
    }

    @Provide
    Arbitrary<String> endings() {
        return joined(";", " ", "\r\n", "-- it's;\n", "/* ); */");
    }

    private static Arbitrary<String> joined(String... parts) {
        return Arbitraries.of(parts).list().ofMaxSize(6).map(list -> String.join("", list));
    }

    private static SourceSql read(String text, Dialect dialect) {
        return SourceSql.of(Sql.of(text), Backends.of(dialect).syntax());
    }
}
