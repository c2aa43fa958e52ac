package dev.featwright.samples.benchmarks.shape;

import java.sql.PreparedStatement;
import java.sql.SQLException;

/** Ten cheap features of a price and a quantity, for the shapes that are about something else. */
public record Measures(
        double total,
        double tax,
        double gross,
        double discount,
        double discountRate,
        double weight,
        long cents,
        int boxes,
        boolean bulk,
        boolean dear) {

    static final int COLUMNS = 10;

    static Measures of(double price, int quantity) {
        double total = price * quantity;
        double discount = quantity > 5 ? price : 0;
        return new Measures(
                total,
                total * 0.2,
                total * 1.2,
                discount,
                discount / total,
                quantity * 0.35,
                Math.round(price * 100),
                (quantity + 3) / 4,
                quantity >= 10,
                price >= 250);
    }

    void bind(PreparedStatement write, int first) throws SQLException {
        write.setDouble(first, total);
        write.setDouble(first + 1, tax);
        write.setDouble(first + 2, gross);
        write.setDouble(first + 3, discount);
        write.setDouble(first + 4, discountRate);
        write.setDouble(first + 5, weight);
        write.setLong(first + 6, cents);
        write.setInt(first + 7, boxes);
        write.setBoolean(first + 8, bulk);
        write.setBoolean(first + 9, dear);
    }
}
