package dev.featwright.samples.sparkbenchmarks;

import java.util.Iterator;
import org.apache.spark.api.java.function.MapPartitionsFunction;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.types.StructType;

/** The orders' features in {@code mapPartitions} on beans, whose encoders box nothing. One result is used again. */
public final class OrderBeans {

    private OrderBeans() {}

    static Dataset<Row> compute(Dataset<Row> source, StructType result) {
        Dataset<Out> computed = source.toDF("id", "customer", "gross", "discount", "shipping", "days")
                .as(Encoders.bean(In.class))
                .mapPartitions(
                        (MapPartitionsFunction<In, Out>) rows -> new Iterator<>() {
                            private final Out out = new Out();

                            @Override
                            public boolean hasNext() {
                                return rows.hasNext();
                            }

                            @Override
                            public Out next() {
                                out.order = rows.next();
                                return out;
                            }
                        },
                        Encoders.bean(Out.class));
        return computed.select("id", "net", "rate", "share", "bucket", "discounted", "free", "slow", "high")
                .toDF(result.fieldNames());
    }

    /** A source row. */
    public static final class In {
        private long id;
        private long customer;
        private double gross;
        private double discount;
        private double shipping;
        private int days;

        public long getId() {
            return id;
        }

        public void setId(long id) {
            this.id = id;
        }

        public long getCustomer() {
            return customer;
        }

        public void setCustomer(long customer) {
            this.customer = customer;
        }

        public double getGross() {
            return gross;
        }

        public void setGross(double gross) {
            this.gross = gross;
        }

        public double getDiscount() {
            return discount;
        }

        public void setDiscount(double discount) {
            this.discount = discount;
        }

        public double getShipping() {
            return shipping;
        }

        public void setShipping(double shipping) {
            this.shipping = shipping;
        }

        public int getDays() {
            return days;
        }

        public void setDays(int days) {
            this.days = days;
        }
    }

    /** Its features. */
    public static final class Out {
        private In order = new In();

        public long getId() {
            return order.id;
        }

        public double getNet() {
            return order.gross - order.discount + order.shipping;
        }

        public double getRate() {
            return order.discount / order.gross;
        }

        public double getShare() {
            return order.shipping / getNet();
        }

        public int getBucket() {
            return (int) (order.customer % 16);
        }

        public boolean isDiscounted() {
            return order.discount > 0;
        }

        public boolean isFree() {
            return order.shipping == 0;
        }

        public boolean isSlow() {
            return order.days > 3;
        }

        public boolean isHigh() {
            return order.gross >= 250;
        }
    }
}
