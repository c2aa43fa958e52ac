package dev.featwright.samples.sparkbenchmarks;

import java.math.BigDecimal;
import java.time.DayOfWeek;
import java.time.LocalDateTime;
import java.util.Iterator;
import org.apache.spark.api.java.function.MapPartitionsFunction;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.types.StructType;

/** The same features in {@code mapPartitions}, by position and with no checks. Each has its own loop, which inlines it. */
final class HandWritten {

    private HandWritten() {}

    static Dataset<Row> orders(Dataset<Row> source, StructType result) {
        return source.mapPartitions(
                (MapPartitionsFunction<Row, Row>) rows -> new Iterator<>() {
                    @Override
                    public boolean hasNext() {
                        return rows.hasNext();
                    }

                    @Override
                    public Row next() {
                        return order(rows.next());
                    }
                },
                Encoders.row(result));
    }

    static Dataset<Row> payments(Dataset<Row> source, StructType result) {
        return source.mapPartitions(
                (MapPartitionsFunction<Row, Row>) rows -> new Iterator<>() {
                    @Override
                    public boolean hasNext() {
                        return rows.hasNext();
                    }

                    @Override
                    public Row next() {
                        return payment(rows.next());
                    }
                },
                Encoders.row(result));
    }

    private static Row order(Row row) {
        double gross = row.getDouble(2);
        double discount = row.getDouble(3);
        double shipping = row.getDouble(4);
        double net = gross - discount + shipping;
        return RowFactory.create(
                row.getLong(0),
                net,
                discount / gross,
                shipping / net,
                (int) (row.getLong(1) % 16),
                discount > 0,
                shipping == 0,
                row.getInt(5) > 3,
                gross >= 250);
    }

    private static Row payment(Row row) {
        BigDecimal amount = row.getDecimal(2);
        BigDecimal fee = row.getDecimal(3);
        LocalDateTime paidAt = row.getAs(4);
        return RowFactory.create(
                row.get(0),
                row.get(1),
                row.get(5),
                fee == null ? amount : amount.subtract(fee),
                fee == null ? null : fee.doubleValue() / amount.doubleValue(),
                paidAt.plusDays(2),
                paidAt.getHour(),
                paidAt.getDayOfWeek().compareTo(DayOfWeek.FRIDAY) > 0,
                row.isNullAt(1));
    }
}
