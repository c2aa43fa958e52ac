package dev.featwright.spark.run;

import dev.featwright.spark.TestSpark;
import java.time.LocalDate;
import java.util.List;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/** A source row. */
record Sale(long id, @Nullable String shop, LocalDate sold, long edited, long amount) {

    static Sale of(long id, String shop, long amount) {
        return new Sale(id, shop, LocalDate.of(2024, 1, 1), id, amount);
    }

    static Dataset<Row> dataset(List<Sale> sales, int partitions) {
        SparkSession spark = TestSpark.session();
        List<Row> rows = sales.stream()
                .map(sale -> RowFactory.create(sale.id, sale.shop, sale.sold, sale.edited, sale.amount))
                .toList();
        return spark.createDataFrame(
                JavaSparkContext.fromSparkContext(spark.sparkContext()).parallelize(rows, partitions),
                StructType.fromDDL("id BIGINT, shop STRING, sold DATE, edited BIGINT, amount BIGINT"));
    }
}
