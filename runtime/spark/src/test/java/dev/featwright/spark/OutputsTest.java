package dev.featwright.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.featwright.FactSet;
import dev.featwright.Feature;
import dev.featwright.FeatureSet;
import dev.featwright.Grain;
import dev.featwright.Measure;
import dev.featwright.Merge;
import dev.featwright.delta.Delta;
import dev.featwright.parquet.Parquet;
import dev.featwright.runtime.FeatwrightException;
import dev.featwright.runtime.Source;
import dev.featwright.runtime.Write;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.apache.spark.api.java.function.FilterFunction;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.StructType;
import org.assertj.core.util.Throwables;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OutputsTest {

    private final SparkSession spark = TestSpark.session();

    @TempDir
    private Path folder;

    @FeatureSet(key = "id", updatedAt = "edited")
    record Member(long id, long edited, @Feature String tier) {}

    @FeatureSet(key = "id", updatedAt = "edited", table = "member_features")
    record GrownMember(long id, long edited, @Feature String tier) {

        @Feature
        int letters() {
            return tier.length();
        }
    }

    @FeatureSet(key = "id", updatedAt = "edited", table = "member_features")
    record RetypedMember(long id, long edited, @Feature double tier) {}

    @FeatureSet(key = {})
    record Visit(@Feature long id) {}

    @FeatureSet(key = "payer", eventId = "id")
    record Spend(long id, String payer, Double amount) {

        @Feature(merge = Merge.SUM)
        Double total() {
            return amount;
        }

        @Feature(merge = Merge.MEAN)
        Double mean() {
            return amount;
        }

        @Feature(merge = Merge.FIRST)
        Double first() {
            return amount;
        }

        @Feature
        Double latest() {
            return amount;
        }

        @Feature(merge = Merge.MAX)
        Double most() {
            return amount;
        }
    }

    @FactSet(
            key = "meter",
            eventTime = "day",
            grain = Grain.MONTH,
            windows = 1,
            operators = {})
    record Usage(
            long meter,
            LocalDate day,
            @Measure(Measure.Kind.QUANTITY) double units) {}

    private Dataset<Row> members(String values) {
        return spark.sql("SELECT * FROM VALUES " + values + " t(id, edited, tier)");
    }

    private Dataset<Row> shares(int from, int to) {
        return spark.range(from, to).selectExpr("id", "1 AS part", "int(id) AS whole");
    }

    private String place() {
        return folder.resolve("out").toString();
    }

    private List<Long> sharesInParquet() {
        return Outputs.read(ShareFeatureSet.DEFINITION, Parquet.folder(Path.of(place()))).stream()
                .map(ShareFeatures::id)
                .toList();
    }

    private List<MemberFeatures> membersInDelta() {
        return Outputs.read(MemberFeatureSet.DEFINITION, Delta.table(Path.of(place())));
    }

    private OutputReport overwriteParquet(Dataset<Row> rows) {
        return Spark.toParquet(
                ShareFeatureSet.DEFINITION,
                rows,
                place(),
                database -> ShareFeatureSet.on(database).write(Write.OVERWRITE));
    }

    @Test
    void aTableHasTheTotalsOfALocalRun() {
        Random random = new Random(7);
        List<Spend> spends = LongStream.range(0, 4000)
                .mapToObj(id -> new Spend(
                        id * 7919 % 4001 - 2000,
                        List.of("a", "A", "a ", "é").get(random.nextInt(4)) + random.nextInt(2),
                        random.nextInt(5) == 0 ? null : random.nextGaussian() * Math.pow(10, random.nextInt(20))))
                .toList();
        var local = SpendFeatureSet.on(Jdbi.create("jdbc:sqlite:" + folder.resolve("local.db")))
                .from(Source.of(spends));
        local.run();
        Dataset<Row> rows = spark.createDataFrame(
                spends.stream()
                        .map(it -> RowFactory.create(it.id(), it.payer(), it.amount()))
                        .toList(),
                StructType.fromDDL("id bigint, payer string, amount double"));

        List<SpendFeatures> found =
                Outputs.read(SpendFeatureSet.DEFINITION, Spark.source(Spark.table(SpendFeatureSet.DEFINITION, rows)));

        try (Stream<SpendFeatures> stored = local.dao().stream()) {
            assertThat(found).hasSize(8).containsExactlyInAnyOrderElementsOf(stored.toList());
        }
        assertThatThrownBy(() -> Spark.toDelta(SpendFeatureSet.DEFINITION, rows, place()))
                .hasMessageContaining("write(Write.OVERWRITE)");
    }

    @Test
    void aFactSetIsWrittenAggregated() {
        Dataset<Row> facts =
                spark.range(60).selectExpr("id % 2 AS meter", "DATE '2026-01-01' + int(id) AS day", "id AS units");

        assertThat(Spark.toParquet(UsageFeatureSet.DEFINITION, facts, place()).inserted())
                .isEqualTo(5);

        assertThat(spark.read().parquet(place()).collectAsList())
                .containsExactlyInAnyOrderElementsOf(
                        Spark.compute(UsageFeatureSet.DEFINITION, facts).collectAsList());
    }

    @Test
    void whatComesTwiceIsNamed() {
        assertThatThrownBy(() -> overwriteParquet(shares(0, 2000).union(shares(1234, 1235))))
                .isInstanceOf(FeatwrightException.class)
                .hasMessageStartingWith("The key (id = 1234) comes twice");
        assertThatThrownBy(
                        () -> Spark.table(MemberFeatureSet.DEFINITION, members("(1, 2, 'a'), (1, 2, 'b'), (1, 1, 'c')"))
                                .collectAsList())
                .hasMessageContaining("with edited = 2, so neither row is the newer");
        assertThatThrownBy(() -> Spark.table(
                                SpendFeatureSet.DEFINITION,
                                spark.sql("SELECT * FROM VALUES (5, 'a', 1), (5, 'b', 1) t(id, payer, amount)"))
                        .collectAsList())
                .hasMessageContaining("The event (id = 5) comes twice");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void parquetIsReplacedWholeOrNotAtAll() {
        assertThat(Spark.toParquet(ShareFeatureSet.DEFINITION, shares(0, 3), place()))
                .isEqualTo(new OutputReport(3, 0, 0, 0));

        assertThatThrownBy(() -> Spark.toParquet(ShareFeatureSet.DEFINITION, shares(3, 5), place()))
                .hasMessageContaining("holds an earlier output");
        assertThatThrownBy(() -> overwriteParquet(shares(3, 5).union(shares(-1, 0))))
                .isInstanceOf(FeatwrightException.class)
                .hasMessageStartingWith("Bad row (id = -1)");
        assertThatThrownBy(() -> overwriteParquet(shares(0, 0))).hasMessageContaining("allowEmptySource");
        assertThat(sharesInParquet()).containsExactlyInAnyOrder(0L, 1L, 2L);

        overwriteParquet(shares(3, 5));
        assertThat(sharesInParquet()).containsExactlyInAnyOrder(3L, 4L);
        assertThat(folder.toFile().list()).containsExactly("out");
    }

    @Test
    void parquetThatADeadDriverMovedAsideComesBack() throws IOException {
        overwriteParquet(shares(0, 2));
        Files.move(Path.of(place()), folder.resolve(".out.former"));

        assertThatThrownBy(() -> overwriteParquet(shares(-1, 0))).hasMessageStartingWith("Bad row");

        assertThat(sharesInParquet()).containsExactlyInAnyOrder(0L, 1L);
    }

    @Test
    void whatADeadDriverHadStagedGoesAfterADay() throws IOException {
        String recent = ".out." + UUID.randomUUID();
        Files.createDirectory(folder.resolve(recent));
        String stillWritten = ".out." + UUID.randomUUID();
        FileTime yesterday = FileTime.from(Instant.now().minus(Duration.ofHours(25)));
        for (String old : List.of(".out." + UUID.randomUUID(), ".out.theirs", stillWritten)) {
            Files.createDirectories(folder.resolve(old + "/_temporary/0"));
            for (String inside : List.of("", "/_temporary", "/_temporary/0")) {
                Files.setLastModifiedTime(folder.resolve(old + inside), yesterday);
            }
        }
        Files.createFile(folder.resolve(stillWritten + "/_temporary/0/part"));

        overwriteParquet(shares(0, 2));

        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("out", recent, stillWritten, ".out.theirs");
    }

    @Test
    void aPasswordThatASourceOrAFactoryRepeatsStaysOutOfTheError() {
        Dataset<Row> failing = shares(0, 1).filter((FilterFunction<Row>) row -> {
            throw new SQLException("No suitable driver for jdbc:shop?password=hunter2");
        });
        PipelineFactory<ComputeTest.Share> factory = database -> {
            throw new SQLException("No suitable driver for jdbc:rates?password=hunter2");
        };

        assertThat(List.of(
                        catchThrowable(() -> overwriteParquet(failing)),
                        catchThrowable(
                                () -> Spark.toParquet(ShareFeatureSet.DEFINITION, shares(0, 1), place(), factory))))
                .map(Throwables::getStackTrace)
                .allSatisfy(trace -> assertThat(trace).contains("password=***").doesNotContain("hunter2"));
    }

    @Test
    void aCachedReadOfParquetSeesItReplaced() {
        overwriteParquet(shares(0, 3));
        Dataset<Row> cached = spark.read().parquet(place()).cache();
        assertThat(cached.count()).isEqualTo(3);

        overwriteParquet(shares(3, 4));

        assertThat(spark.read().parquet(place()).count()).isEqualTo(1);
        cached.unpersist();
    }

    @Test
    void whatWasPutIntoAnOutputIsNotDeletedWithIt() throws IOException {
        overwriteParquet(shares(0, 2));
        Path theirs = Files.writeString(Path.of(place(), "part-appended.parquet"), "theirs");

        assertThatThrownBy(() -> overwriteParquet(shares(2, 3)))
                .hasMessageContaining("also holds part-appended.parquet");
        assertThat(theirs).exists();
    }

    @Test
    void parquetIsWrittenThroughALink() throws IOException {
        Path target = Files.createDirectory(folder.resolve("disk"));
        Files.createSymbolicLink(Path.of(place()), target);

        overwriteParquet(shares(0, 2));

        assertThat(Path.of(place())).isSymbolicLink();
        assertThat(spark.read().parquet(target.toString()).count()).isEqualTo(2);
    }

    @Test
    void otherFilesAreNeverReplaced() throws IOException {
        Path theirs = Files.writeString(Files.createDirectory(Path.of(place())).resolve("orders.parquet"), "theirs");

        assertThatThrownBy(() -> overwriteParquet(shares(0, 2)))
                .hasMessageContaining("holds something other than an output");
        assertThatThrownBy(() -> Spark.toDelta(ShareFeatureSet.DEFINITION, shares(0, 2), place()))
                .hasMessageContaining("other than a Delta table");
        assertThatThrownBy(() -> Spark.toParquet(ShareFeatureSet.DEFINITION, shares(0, 2), "nostore://127.0.0.1/out"))
                .hasMessageContaining("cannot appear at once");
        assertThat(theirs.getParent().toFile().list()).containsExactly("orders.parquet");
    }

    @Test
    void deltaKeepsTheRulesOfAFeatureTable() {
        Spark.toDelta(
                MemberFeatureSet.DEFINITION, members("(1, 5, 'a'), (2, 5, 'b'), (2, 4, 'old'), (3, 5, 'c')"), place());

        assertThat(Spark.toDelta(
                        MemberFeatureSet.DEFINITION,
                        members("(1, 4, 'late'), (2, 6, 'B'), (3, 5, 'c'), (4, 1, 'd')"),
                        place()))
                .isEqualTo(new OutputReport(1, 1, 0, 0));
        assertThatThrownBy(() -> Spark.toDelta(
                        MemberFeatureSet.DEFINITION,
                        members("(9, 1, 'new'), (3, 9, 'again')"),
                        place(),
                        database -> MemberFeatureSet.on(database).write(Write.INSERT)))
                .hasMessageContaining("[id] = {3} already stored");
        assertThatThrownBy(() -> Spark.toDelta(RetypedMemberFeatureSet.DEFINITION, members("(1, 9, 1.5)"), place()))
                .hasMessageContaining("\"tier\" is string, not double");
        assertThatThrownBy(() -> Spark.toDelta(
                        MemberFeatureSet.DEFINITION,
                        members("(1, 9, 'x')"),
                        place(),
                        database -> MemberFeatureSet.on(database)
                                .write(Write.OVERWRITE)
                                .filter(member -> false)))
                .hasMessageContaining("allowEmptySource");
        assertThatThrownBy(() -> Spark.toDelta(
                        MemberFeatureSet.DEFINITION,
                        members("(1, 9, 'x')").limit(0),
                        place(),
                        database -> MemberFeatureSet.on(database).prune(true)))
                .hasMessageContaining("allowEmptySource");
        assertThat(membersInDelta()).extracting(MemberFeatures::tier).containsExactlyInAnyOrder("a", "B", "c", "d");

        assertThat(Spark.toDelta(
                        GrownMemberFeatureSet.DEFINITION,
                        members("(1, 1, 'again'), (3, 5, 'c')"),
                        place(),
                        database -> GrownMemberFeatureSet.on(database).write(Write.OVERWRITE)))
                .isEqualTo(new OutputReport(0, 2, 2, 0));
        assertThat(Outputs.read(GrownMemberFeatureSet.DEFINITION, Delta.table(Path.of(place()))))
                .containsExactlyInAnyOrder(
                        new GrownMemberFeatures(1, 1, "again", 5), new GrownMemberFeatures(3, 5, "c", 1));
    }

    @Test
    void aBadRowLeavesDeltaAsItWasAndPruneDeletes() {
        PipelineFactory<ComputeTest.Share> pruning =
                database -> ShareFeatureSet.on(database).prune(true);
        Spark.toDelta(ShareFeatureSet.DEFINITION, shares(0, 3), place());

        assertThatThrownBy(() ->
                        Spark.toDelta(ShareFeatureSet.DEFINITION, shares(2, 9).union(shares(-1, 0)), place()))
                .isInstanceOf(FeatwrightException.class)
                .hasMessageStartingWith("Bad row (id = -1)");

        assertThat(Spark.toDelta(ShareFeatureSet.DEFINITION, shares(2, 4), place(), pruning))
                .isEqualTo(new OutputReport(1, 0, 2, 0));
    }

    @Test
    void optionsThatNeedADatabaseAreRefusedBeforeAnyWrite() {
        assertThatThrownBy(() -> Spark.toDelta(
                        ShareFeatureSet.DEFINITION,
                        shares(0, 3),
                        place(),
                        database -> ShareFeatureSet.on(database).limit(1)))
                .hasMessageContaining("need a table in a database");

        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void rowsWithoutAKeyAreAppendedOrReplaced() {
        assertThatThrownBy(() -> Spark.toDelta(VisitFeatureSet.DEFINITION, spark.range(2), place()))
                .hasMessageContaining("has no key");

        for (Write write : List.of(Write.INSERT, Write.OVERWRITE)) {
            assertThat(Spark.toDelta(
                            VisitFeatureSet.DEFINITION,
                            spark.range(2),
                            place(),
                            database -> VisitFeatureSet.on(database).write(write)))
                    .isEqualTo(new OutputReport(2, 0, write == Write.INSERT ? 0 : 2, 0));
        }
    }
}
