package dev.featwright.samples.benchmarks.shape;

import dev.featwright.Feature;
import dev.featwright.FeatureColumn;
import dev.featwright.FeatureSet;
import dev.featwright.samples.benchmarks.db.DriverValues;
import java.math.BigDecimal;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Types;
import java.time.LocalDateTime;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A line of the Online Retail data set. */
@FeatureSet(key = "line_id", source = "raw_invoice_lines")
public record InvoiceLine(
        long lineId,
        @Feature @FeatureColumn(length = 32) String invoiceNo,
        @Feature @FeatureColumn(length = 32) String stockCode,
        @Nullable String description,
        int quantity,
        @Feature LocalDateTime invoicedAt,
        BigDecimal unitPrice,
        @Feature @Nullable Long customerId,
        String country) {

    @Feature
    @FeatureColumn(precision = 12, scale = 3)
    BigDecimal lineTotal() {
        return unitPrice.multiply(BigDecimal.valueOf(quantity));
    }

    @Feature
    boolean cancellation() {
        return invoiceNo.startsWith("C");
    }

    @Feature
    boolean returned() {
        return quantity < 0;
    }

    @Feature
    boolean described() {
        return description != null;
    }

    @Feature
    boolean exported() {
        return !country.equals("United Kingdom");
    }

    @Feature
    int hourOfDay() {
        return invoicedAt.getHour();
    }

    /** The price is what changes, since no line has a quantity of 0 and some have a price of 0. */
    InvoiceLine revised(int revision) {
        BigDecimal price = unitPrice.add(BigDecimal.valueOf(revision, 2));
        return new InvoiceLine(
                lineId, invoiceNo, stockCode, description, quantity, invoicedAt, price, customerId, country);
    }

    static void copy(ResultSet source, PreparedStatement write, DriverValues values) throws SQLException {
        long customer = source.getLong(8);
        boolean guest = source.wasNull();
        InvoiceLine line = new InvoiceLine(
                source.getLong(1),
                source.getString(2),
                source.getString(3),
                source.getString(4),
                source.getInt(5),
                values.time(source, 6),
                Objects.requireNonNull(values.money(source, 7)),
                guest ? null : customer,
                source.getString(9));
        write.setLong(1, line.lineId());
        write.setString(2, line.invoiceNo());
        write.setString(3, line.stockCode());
        values.setTime(write, 4, line.invoicedAt());
        if (guest) {
            write.setNull(5, Types.BIGINT);
        } else {
            write.setLong(5, customer);
        }
        values.setMoney(write, 6, line.lineTotal());
        write.setBoolean(7, line.cancellation());
        write.setBoolean(8, line.returned());
        write.setBoolean(9, line.described());
        write.setBoolean(10, line.exported());
        write.setInt(11, line.hourOfDay());
    }
}
