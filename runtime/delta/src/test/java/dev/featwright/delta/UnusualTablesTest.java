package dev.featwright.delta;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.featwright.contract.Lines;
import dev.featwright.contract.Table;
import dev.featwright.runtime.Source;
import dev.featwright.runtime.TransferException;
import dev.featwright.runtime.data.Column;
import dev.featwright.runtime.data.ValueType;
import io.delta.kernel.internal.deletionvectors.Base85Codec;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UnusualTablesTest {

    private static final Column ID = Column.of("id", ValueType.LONG);
    private static final Table ONE_ROW = new Table("one", List.of(ID), () -> Stream.of(List.of(1L)));

    @TempDir
    Path folder;

    @Test
    void aVersionAndATimestampExcludeEachOther() {
        assertThatExceptionOfType(TransferException.class)
                .isThrownBy(() -> Delta.table(folder).version(1).timestamp(Instant.EPOCH))
                .withMessageContaining("not both");
        assertThatExceptionOfType(TransferException.class)
                .isThrownBy(() -> Delta.table(folder).timestamp(Instant.EPOCH).version(1))
                .withMessageContaining("not both");
    }

    @Test
    void whatIsNotThereIsNamed() throws IOException {
        assertRefused(Delta.table(folder.resolve("absent")), "does not exist");
        assertRefused(Delta.table(folder), "is no Delta table");
        new Lake(folder).overwrite(ONE_ROW);
        assertRefused(Delta.table(folder).version(7), "version 7");
        Files.delete(folder.resolve("part-0.parquet"));
        assertRefused(Delta.table(folder), "VACUUM");
    }

    @Test
    void aGapInTheLogIsNoShorterTable() throws IOException {
        Lake lake = new Lake(folder).overwrite(ONE_ROW);
        lake.add(lake.write(ONE_ROW), Set.of()).commit().commit();
        Files.delete(Lake.commitFile(folder, 1));

        assertRefused(Delta.table(folder), "not contiguous");
    }

    @Test
    void aFeatureThatIsNotKnownIsNotIgnored() throws IOException {
        new Lake(folder).overwrite(ONE_ROW).protocol("rowsInPencil").commit();

        assertRefused(Delta.table(folder), "rowsInPencil");
    }

    @Test
    void aFileThatIsCutShortIsAnError() throws IOException {
        for (String ending : List.of(".bin", "6.checkpoint.0000000001", "c000.snappy.parquet")) {
            Path copy = folder.resolve(ending);
            SparkTables.unpack(copy);
            try (Stream<Path> files = Files.walk(copy.resolve("edited"))) {
                for (Path file : files.filter(it -> it.getFileName().toString().contains(ending))
                        .toList()) {
                    Files.write(file, Arrays.copyOf(Files.readAllBytes(file), (int) Files.size(file) / 2));
                }
            }

            assertRefused(Delta.table(copy.resolve("edited")), "");
        }
    }

    @Test
    void anOldFileLacksANewColumnThoughOneOfItsNamesIsAlike() throws IOException {
        Column old = Column.of("net_price", ValueType.LONG);
        new Lake(folder)
                .overwrite(new Table("old", List.of(ID, old), () -> Stream.of(List.of(1L, 5L))))
                .columns(List.of(ID, old, Column.of("netprice", ValueType.LONG)))
                .commit();

        assertThat(Lines.of(Delta.table(folder))).containsExactly("1|5|NULL");
    }

    @Test
    void aTableWithoutFilesStillHasItsColumns() throws IOException {
        new Lake(folder).columns(List.of(ID)).commit();

        assertThat(Lines.ids(Delta.table(folder))).isEmpty();
        assertThatExceptionOfType(TransferException.class)
                .isThrownBy(() -> Lines.of(Delta.table(folder), Column.of("other", ValueType.LONG)))
                .withMessageContaining("no column \"other\"");
    }

    @Test
    void aShallowCloneReadsTheFilesOfItsOriginal() throws IOException {
        Lake original = new Lake(folder.resolve("the original")).overwrite(ONE_ROW);
        String file = original.folder.resolve("part-0.parquet").toUri().toString();
        Lake clone = new Lake(folder.resolve("clone"))
                .columns(List.of(ID))
                .add(file, Set.of())
                .commit();

        assertThat(Lines.ids(Delta.table(clone.folder))).containsExactly(1L);
        clone.add(file.replace("file://", "other://bucket"), Set.of()).commit();
        assertRefused(Delta.table(clone.folder), "one kind of store");
    }

    /** Spark escapes only ASCII in a path. The second accent is a character of its own, as on a Mac. */
    @Test
    void aPathMayHaveLettersThatAreNotEscaped() throws IOException {
        new Lake(folder).overwrite(ONE_ROW);
        Files.move(
                folder.resolve("part-0.parquet"),
                Path.of(URI.create(folder.toUri() + "Z%C3%BCrich%20e%CC%81.parquet")));
        Path commit = Lake.commitFile(folder, 0);
        Files.writeString(commit, Files.readString(commit).replace("part-0", "Zürich%20e\u0301"));

        assertThat(Lines.ids(Delta.table(folder))).containsExactly(1L);
    }

    @Test
    void statisticsThatAreCutOffSkipNoFileWithAWantedText() throws IOException {
        String kept = "k".repeat(32);
        Column note = Column.of("note", ValueType.TEXT);
        new Lake(folder).overwrite(new Table("long", List.of(ID, note), () -> Stream.of(List.of(1L, kept + "z"))));
        String statistics = "{'numRecords':1,'minValues':{'note':'K'},'maxValues':{'note':'K'}}"
                .replace("K", kept)
                .replace("'", "\\\"");
        Path commit = Lake.commitFile(folder, 0);
        Files.writeString(
                commit, Files.readString(commit).replace("\"add\":{", "\"add\":{\"stats\":\"" + statistics + "\","));

        assertThat(Lines.ids(Delta.table(folder).where("note", Comparison.EQ, kept + "z")))
                .containsExactly(1L);
        assertThat(Lines.ids(Delta.table(folder).where("note", Comparison.GT, kept)))
                .containsExactly(1L);
        assertThat(Delta.table(folder).where("note", Comparison.GT, "l").parts())
                .map(Source.Part::name)
                .noneMatch(name -> name.endsWith(".parquet"));
    }

    @Test
    void aPartitionTimestampWithoutAnOffsetNeedsItsWritersZone() throws IOException {
        SparkTables.unpack(folder);
        Delta table = Delta.table(folder.resolve("partitioned"));
        Column seen = Column.of("seen", ValueType.INSTANT);
        List<String> written = Lines.of(table, ID, seen);
        Path commit = Lake.commitFile(folder.resolve("partitioned"), 1);
        Files.writeString(
                commit, Files.readString(commit).replace("2024-10-27T00:30:00.123456Z", "2024-10-27 02:30:00.123456"));
        Delta inCapeTown = table.partitionZone(ZoneId.of("Africa/Johannesburg"));

        assertThat(Lines.of(inCapeTown, ID, seen)).isEqualTo(written);
        assertThat(Lines.ids(inCapeTown.where("seen", Comparison.LT, Instant.parse("2024-10-27T01:00:00Z"))))
                .containsExactly(1L);
        assertThat(inCapeTown.parts().get(0).version())
                .isNotEqualTo(
                        table.partitionZone(ZoneId.of("UTC")).parts().get(0).version());
        assertThat(Lines.ids(table)).containsExactly(1L, 2L, 3L);
        assertThatExceptionOfType(TransferException.class)
                .isThrownBy(() -> Lines.of(table, seen))
                .withMessageContainingAll("seen = 2024-10-27 02:30:00.123456", "partitionZone");
        assertRefused(table.where("seen", Comparison.GT, Instant.EPOCH), "partitionZone");
        assertRefused(
                table.partitionZone(ZoneId.of("Europe/Berlin")).where("seen", Comparison.GT, Instant.EPOCH),
                "repeated in Europe/Berlin");
    }

    @Test
    void aDeletionVectorMayHaveAnAbsolutePath() throws IOException {
        SparkTables.unpack(folder.resolve("100% a"));
        Path table = folder.resolve("100% a").resolve("edited");
        Path commit = Lake.commitFile(table, 2);
        String log = Files.readString(commit);
        String id = log.replaceFirst("(?s).*?\"pathOrInlineDv\":\"(.*?)\".*", "$1");
        Path vectors = table.resolve("deletion_vector_" + Base85Codec.decodeUUID(id) + ".bin");
        Files.writeString(
                commit,
                log.replace("\"storageType\":\"u\"", "\"storageType\":\"p\"")
                        .replace(id, vectors.toUri().toString()));

        assertThat(Lines.ids(Delta.table(table).version(2))).hasSize(2700);
    }

    @Test
    void aTableWhoseCatalogHoldsItsLatestCommitsIsRefused() throws IOException {
        new Lake(folder).overwrite(ONE_ROW).protocol("catalogManaged").commit();

        assertRefused(Delta.table(folder), "catalogManaged");
    }

    @Test
    void aRowThatIsDeletedOrFilteredOutIsNoBadRow() throws IOException {
        Column amount = Column.of("amount", ValueType.DOUBLE);
        Lake lake = new Lake(folder).columns(List.of(ID, amount));
        Table rows = new Table(
                "rows",
                List.of(ID, amount),
                () -> Stream.of(List.of(1L, 0.5), List.of(2L, 1.5), List.of(3L, 2.0), List.of(4L, 2.5)));
        lake.add(lake.write(rows), Set.of(0)).commit();

        assertThat(Lines.of(Delta.table(folder).where("id", Comparison.NE, 2), ID, Column.of("amount", ValueType.LONG)))
                .satisfiesExactly(
                        bad -> assertThat(bad).startsWith("!").contains("2.5"),
                        good -> assertThat(good).isEqualTo("3|2"));
    }

    private void assertRefused(Delta table, String reason) {
        assertThatExceptionOfType(TransferException.class)
                .isThrownBy(() -> Lines.ids(table))
                .withMessageContainingAll(table.name(), reason)
                .withMessageNotContaining("delta:/");
    }
}
