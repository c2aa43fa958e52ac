package dev.featwright.files;

import static org.assertj.core.api.Assertions.assertThat;

import dev.featwright.runtime.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.ZoneOffset;
import java.util.List;
import org.junit.jupiter.api.Test;

class FolderTest extends WithFiles {

    @Test
    void tellsAFileThatIsLeftOutFromOneThatHasGone() {
        Csv selected = Csv.folder(folder).matching("2026/jan.*");

        assertThat(selected.leavesOut(selected.name() + "/2026/jan.csv")).isFalse();
        assertThat(selected.leavesOut(selected.name() + "/2026/feb.csv")).isTrue();
        assertThat(selected.leavesOut(selected.name() + "/jan.csv")).isTrue();
        assertThat(Csv.folder(folder).leavesOut(selected.name() + "/jan.csv")).isFalse();
    }

    @Test
    void withoutAPatternItIsTheFilesDirectlyInsideInTheOrderOfTheirNumbers() {
        write("day-10.csv", "V;x\n10;a\n");
        write("day-2.csv.gz", gzip("x,v\na,2\n"));
        write("below/day-3.csv", "v\n3\n");

        assertThat(Read.rows(Csv.folder(folder), "v:long")).containsExactly("2", "10");
    }

    @Test
    void aPatternHasAnExpressionForEachSegment() {
        for (String name : List.of("2024/1/a.json", "2024/2/b.json", "2024/2/c.txt", "2024/d.json", "2025/1/e.json")) {
            write(name, "{\"v\":\"" + name + "\"}");
        }

        assertThat(Read.rows(Json.folder(folder).matching("2024/.*/[^/]*\\.json"), "v:text"))
                .containsExactly("2024/1/a.json", "2024/2/b.json");
    }

    @Test
    void emptyHiddenAndTemporaryFilesAreSkipped() {
        write("a.csv", "v\n1\n");
        write("empty.csv", "");
        write("blank.csv", "\ufeff\r\n");
        write("empty.csv.gz", gzip(""));
        for (String name : List.of(".DS_Store", "_SUCCESS", "~$a.csv", "a.csv~", "b.csv.part", "a.csv.crc")) {
            write(name, "v\n2\n");
        }

        assertThat(Read.rows(Csv.folder(folder), "v:long")).containsExactly("1");
        assertThat(Read.types(Csv.folder(folder))).isEqualTo("v:long");
    }

    @Test
    void aBrokenLinkIsNotTakenForADeletedFileOrFolder() throws IOException {
        write("2025/a.csv", "v\n1\n");
        Path gone = folder.resolve("unmounted");
        Files.createSymbolicLink(folder.resolve("2025/.#a.csv"), gone);
        Files.createSymbolicLink(folder.resolve("2025/b.csv"), gone);
        Files.createSymbolicLink(folder.resolve("2026"), gone);

        assertThat(Read.rows(Csv.folder(folder).matching("2025/.*a.csv"), "v:long"))
                .containsExactly("1");
        assertStops(Csv.folder(folder.resolve("2025")).parts().get(1)::version)
                .hasMessageEndingWith("b.csv does not exist.");
        assertStops(Csv.folder(folder).matching(".*/a.csv")::parts).hasMessageEndingWith("2026 does not exist.");
    }

    @Test
    void anEmptySelectionIsAnError() {
        write("empty.csv", "");
        write("below/a.csv", "v\n1\n");

        assertStops(Csv.folder(folder)::parts).hasMessageContainingAll("no file directly inside", "matching(");
        assertStops(Csv.folder(folder).matching(".*/b.csv")::parts).hasMessageContaining("no file that matches .*/b");
        assertStops(Csv.file(folder.resolve("empty.csv"))::parts).hasMessageEndingWith("empty.csv is empty.");
        assertStops(Json.file(folder.resolve("gone.json"))::parts).hasMessageContaining("gone.json does not exist");
    }

    @Test
    void theWrongCallIsNamed() {
        Path file = write("a.csv", "v\n1\n");

        assertStops(Csv.file(folder)::parts).hasMessageEndingWith("Read it with folder().");
        assertStops(Csv.folder(file)::parts).hasMessageEndingWith("Read it with file().");
        assertStops(() -> Csv.file(file).matching(".*")).hasMessageContaining("to folder(), not file()");
        assertStops(() -> Csv.folder(folder).matching("*.csv")).hasMessageContaining("is not a regular expression");
    }

    @Test
    void aLocationIsAStringAPathOrAUri() {
        Path file = write("sales #1 100%.csv", "v\n1\n");

        assertThat(List.of(
                        Csv.file(file),
                        Csv.file(file.toString()),
                        Csv.file(file.toUri()),
                        Csv.file(file.toUri().toString())))
                .allSatisfy(source -> {
                    assertThat(source.name()).isEqualTo(file.toString());
                    assertThat(Read.rows(source, "v:long")).containsExactly("1");
                });
    }

    @Test
    void theVersionFollowsTheContentAndTheOptions() throws IOException {
        Path file = write("a.csv", "v\n1\n");
        FileTime modified = Files.getLastModifiedTime(file);
        Csv source = Csv.file(file);
        String version = source.parts().get(0).version().orElseThrow();

        write("a.csv", "v\n1\n");
        assertThat(source.parts().get(0).isAt(version)).isTrue();
        assertThat(List.of(source.decimalMark(','), source.zone(ZoneOffset.MAX), source.header("v")))
                .noneMatch(other -> other.parts().get(0).isAt(version));

        Files.setLastModifiedTime(write("a.csv", "v\n2\n"), modified);
        assertThat(source.parts().get(0).isAt(version)).isFalse();
    }

    @Test
    void aFileThatIsWrittenWhileItIsReadStops() {
        Source.Part part = csv("v\n1\n2\n").parts().get(0);

        try (Source.Rows rows = part.open(Read.columns("v:long"), 1)) {
            assertThat(rows.next().size()).isOne();
            write("a.csv", "v\n1\n2\n3");

            assertStops(rows::next).hasMessageContaining("a.csv changed while it was read");
        }
    }

    @Test
    void thePositionMovesUpToTheSize() {
        for (Source source : List.of(csv("v\n" + "123456789\n".repeat(50_000)), json("{'v':123}\n".repeat(50_000)))) {
            Source.Part part = source.parts().get(0);

            try (Source.Rows rows = part.open(Read.columns("v:long"), 30_000)) {
                rows.next();
                assertThat(rows.position()).isBetween(300_000L, 400_000L);
                assertThat(rows.next().size()).isEqualTo(20_000);
                assertThat(part.size()).hasValue(rows.position());
            }
        }
    }
}
