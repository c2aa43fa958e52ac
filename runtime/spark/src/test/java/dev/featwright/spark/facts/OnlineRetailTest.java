package dev.featwright.spark.facts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.NamedCsvRecord;
import dev.featwright.expressions.formula.Operator;
import dev.featwright.runtime.Join;
import dev.featwright.runtime.Source;
import dev.featwright.runtime.TrainingRow;
import dev.featwright.runtime.TrainingSet;
import dev.featwright.spark.Records;
import dev.featwright.spark.Spark;
import dev.featwright.spark.TestSpark;
import dev.featwright.spark.facts.Sets.RetailLine;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.StructType;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The customer-months of the Online Retail data, with a measure and a category that Java computes. */
class OnlineRetailTest {

    private static final SparkSession SPARK = TestSpark.session();

    record Cohort(long customerId, LocalDate cutoff) {}

    @Test
    void everyOperatorAndATrainingSetAgreeWithOneJvm(@TempDir Path folder) throws IOException {
        Path file = Path.of(System.getProperty("featwright.data", ""), "online-retail.csv.gz");
        assumeTrue(Files.exists(file), "Set the property featwright.data to a folder that holds online-retail.csv.gz.");
        Jdbi jdbi = Jdbi.create("jdbc:sqlite:" + folder.resolve("retail.db"));
        runInOneJvm(file, jdbi);
        Dataset<Row> lines = SPARK.read()
                .option("header", true)
                .option("escape", "\"")
                .csv(file.toString())
                .where("customer_id IS NOT NULL");
        String table = folder.resolve("months").toString();

        Spark.aggregate(RetailLineFeatureSet.FACTS, lines)
                .write()
                .format("delta")
                .save(table);

        Dataset<Row> months = SPARK.read().format("delta").load(table);
        FactRows stored = FactRows.of(
                RetailLineFeatureSet.FACTS,
                RetailLineFeatureDao.on(jdbi).stream(),
                row -> List.of(row.customerId(), row.invoicedAt()),
                RetailLineFeatures::get);
        assertThat(stored.rows()).hasSize(13_675);
        assertThat(Operator.values())
                .allMatch(operator ->
                        stored.names().stream().anyMatch(name -> name.contains("__" + operator.token() + "__")));
        stored.assertSameAs(months);
        stored.assertIdenticalTo(Spark.compute(RetailLineFeatureSet.DEFINITION, lines));

        List<Cohort> cohort = IntStream.range(12_300, 18_300)
                .mapToObj(customer ->
                        new Cohort(customer, LocalDate.of(2010, 12, 1).plusDays(customer % 420)))
                .toList();
        Join join = Join.of(RetailLineFeatureSet.DEFINITION);
        Dataset<Row> spine = Records.in(SPARK, StructType.fromDDL("customer_id long, cutoff date"), cohort);
        FactRows.of(
                        RetailLineFeatureSet.FACTS,
                        TrainingSet.on(jdbi).spine(Source.of(cohort), "cutoff").join(join).stream(),
                        row -> row.values().subList(0, 2),
                        TrainingRow::get)
                .assertSameAs(
                        Spark.trainingSet(spine, "cutoff").join(join, months).dataset());
    }

    private static void runInOneJvm(Path file, Jdbi jdbi) throws IOException {
        try (InputStream bytes = new GZIPInputStream(Files.newInputStream(file));
                CsvReader<NamedCsvRecord> csv = CsvReader.builder().ofNamedCsvRecord(bytes)) {
            List<RetailLine> lines = csv.stream()
                    .filter(line -> !line.getField("customer_id").isEmpty())
                    .map(line -> new RetailLine(
                            Long.parseLong(line.getField("customer_id")),
                            LocalDateTime.parse(line.getField("invoiced_at").replace(' ', 'T')),
                            line.getField("invoice_no"),
                            Integer.parseInt(line.getField("quantity")),
                            new BigDecimal(line.getField("unit_price"))))
                    .toList();
            RetailLineFeatureSet.on(jdbi).from(Source.of(lines)).run();
        }
    }
}
