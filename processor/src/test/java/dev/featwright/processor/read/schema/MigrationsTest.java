package dev.featwright.processor.read.schema;

import static org.assertj.core.api.Assertions.assertThat;

import dev.featwright.processor.model.Dialect;
import dev.featwright.processor.read.query.Relation;
import dev.featwright.processor.read.query.Tables;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MigrationsTest {

    @TempDir
    Path folder;

    @Test
    void runsVersionsInOrderAndRepeatablesLast() throws IOException {
        write(
                "R__view.sql",
                "V10__c.sql",
                "V2__b.sql",
                "more/V1_1__a.sql",
                "V1__a.sql",
                "U2__b.sql",
                "afterMigrate.txt");

        assertThat(scripts()).containsExactly("V1__a.sql", "V1_1__a.sql", "V2__b.sql", "V10__c.sql", "R__view.sql");
    }

    @Test
    void startsFromTheLatestBaseline() throws IOException {
        write("V1__a.sql", "V2__b.sql", "B2__all.sql", "V3__c.sql");

        assertThat(scripts()).containsExactly("B2__all.sql", "V3__c.sql");
    }

    /** A question mark follows a column that can be NULL. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            SELECT 1                                                               | a int, b text?
            ALTER TABLE t ADD COLUMN c numeric(9, 2) NOT NULL, DROP COLUMN b       | a int, c numeric
            ALTER TABLE t ADD (c date, d int unsigned NOT NULL)                    | a int, b text?, c date?, d int unsigned
            ALTER TABLE ONLY public.t ALTER b SET NOT NULL, ALTER a TYPE bigint    | a bigint, b text
            ALTER TABLE t ALTER COLUMN a DROP NOT NULL                             | a int?, b text?
            ALTER TABLE t RENAME COLUMN b TO c; ALTER TABLE t RENAME a TO z        | z int, c text?
            ALTER TABLE `t` MODIFY b blob NOT NULL, CHANGE a z bigint AFTER b      | z bigint?, b blob
            ALTER TABLE t ADD CONSTRAINT k PRIMARY KEY (b), ADD KEY by_a (a)       | a int, b text
            ALTER TABLE t ADD PRIMARY KEY (a); ALTER TABLE t MODIFY a bigint       | a bigint, b text?
            ALTER TABLE t ADD c int PRIMARY KEY; ALTER TABLE t CHANGE c d bigint   | a int, b text?, d bigint
            ALTER TABLE t ADD key varchar(9), ADD period text, DROP INDEX i        | a int, b text?, key varchar?, period text?
            ALTER TABLE t ADD CHECK (b IS NOT NULL), OWNER TO me                   | a int, b text
            CREATE INDEX i ON t (a); INSERT INTO t VALUES (1, 'drop table t;')     | a int, b text?
            CREATE TABLE IF NOT EXISTS t (z int)                                   | a int, b text?
            DROP TABLE IF EXISTS u, t CASCADE                                      | absent
            ALTER TABLE t RENAME TO u                                              | absent
            RENAME TABLE t TO u, u TO t                                            | a int, b text?
            CREATE TABLE n (z real); DROP TABLE t; ALTER TABLE n RENAME TO t       | z real?
            DROP TABLE t; CREATE TABLE ${schema}.t (z serial, y date DEFAULT NULL) | z serial, y date?
            DROP TABLE t; CREATE TABLE t (z int, y int, PRIMARY KEY (z)) STRICT    | z int, y int?
            ALTER TABLE t RENAME TO u; CREATE VIEW t (y, z) AS SELECT b, a FROM u  | y text?, z int
            ALTER TABLE t RENAME TO u; CREATE TABLE t AS SELECT * FROM u           | a int, b text
            ALTER TABLE t RENAME TO u; CREATE TABLE t (z int) INHERITS (u)         | unknown
            ALTER TABLE t RENAME TO u; CREATE TABLE t (LIKE u, z int)              | unknown
            ALTER TABLE t ADD c int INVISIBLE                                      | unknown
            ALTER TABLE t FROBNICATE                                               | unknown
            ALTER TABLE t FROBNICATE; ALTER TABLE t ADD c int                      | unknown
            DO $$ BEGIN ALTER TABLE t ADD c int; END $$                            | unknown
            DROP TABLE t; CREATE VIRTUAL TABLE t USING fts5(a)                     | unknown
            DROP TABLE t; CREATE TABLE ${name} (a int)                             | unknown
            ALTER TABLE t ADD c text DEFAULT 'never closed                         | unknown
            """)
    void followsChanges(String change, String expected) throws IOException {
        Files.writeString(folder.resolve("V1__create.sql"), "-- who's this?\nCREATE TABLE t (a int NOT NULL, b text);");
        Files.writeString(folder.resolve("V2__change.sql"), change);

        Tables tables = Migrations.apply(Migrations.scripts(folder), EnumSet.allOf(Dialect.class));

        assertThat(tables.find("t").map(MigrationsTest::describe).orElse("absent"))
                .isEqualTo(expected);
    }

    @Test
    void aViewIsUnknownOnceATableBelowItChanges() throws IOException {
        Files.writeString(folder.resolve("V1__create.sql"), """
                CREATE TABLE t (a int);
                CREATE TABLE u (b int);
                CREATE VIEW direct AS SELECT * FROM t;
                CREATE VIEW indirect AS SELECT a FROM direct;
                CREATE VIEW apart AS SELECT b FROM u;
                ALTER VIEW indirect RENAME TO renamed;
                ALTER TABLE t ALTER a SET NOT NULL;
                ALTER TABLE u ADD CONSTRAINT once UNIQUE (b);
                """);

        Tables tables = Migrations.apply(Migrations.scripts(folder), EnumSet.allOf(Dialect.class));

        assertThat(List.of("direct", "renamed", "apart"))
                .map(view -> describe(tables.find(view).orElseThrow()))
                .containsExactly("unknown", "unknown", "b int?");
    }

    private static String describe(Relation table) {
        return !table.complete()
                ? "unknown"
                : table.columns().stream()
                        .map(column -> column.name() + " " + column.type().name() + (column.canBeNull() ? "?" : ""))
                        .collect(Collectors.joining(", "));
    }

    private void write(String... names) throws IOException {
        for (String name : names) {
            Files.createDirectories(folder.resolve(name).getParent());
            Files.writeString(folder.resolve(name), "");
        }
    }

    private List<String> scripts() throws IOException {
        return Migrations.scripts(folder).stream()
                .map(file -> file.getFileName().toString())
                .toList();
    }
}
