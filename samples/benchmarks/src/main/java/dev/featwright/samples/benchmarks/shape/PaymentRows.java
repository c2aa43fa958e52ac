package dev.featwright.samples.benchmarks.shape;

import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Types;
import java.util.Objects;

/** Hand-written JDBC for {@link Payment}. */
record PaymentRows(DriverValues values) implements JdbcRows {

    @Override
    public void bindSource(PreparedStatement insert, long row, int revision) throws SQLException {
        Payment payment = Payment.numbered(row, revision);
        insert.setString(1, payment.paymentId());
        insert.setObject(2, payment.payerId(), Types.BIGINT);
        insert.setBigDecimal(3, payment.amount());
        insert.setBigDecimal(4, payment.fee());
        values.setTime(insert, 5, payment.paidAt());
        insert.setString(6, payment.channel());
    }

    @Override
    public void bindFeatures(ResultSet source, PreparedStatement write) throws SQLException {
        long payer = source.getLong(2);
        boolean guest = source.wasNull();
        Payment payment = new Payment(
                source.getString(1),
                guest ? null : payer,
                Objects.requireNonNull(values.money(source, 3)),
                values.money(source, 4),
                values.time(source, 5),
                source.getString(6));
        write.setString(1, payment.paymentId());
        if (guest) {
            write.setNull(2, Types.BIGINT);
        } else {
            write.setLong(2, payer);
        }
        write.setString(3, payment.channel());
        values.setMoney(write, 4, payment.netAmount());
        Double feeRate = payment.feeRate();
        if (feeRate == null) {
            write.setNull(5, Types.DOUBLE);
        } else {
            write.setDouble(5, feeRate);
        }
        values.setTime(write, 6, payment.settlesAt());
        write.setInt(7, payment.hourOfDay());
        write.setBoolean(8, payment.weekend());
        write.setBoolean(9, payment.guest());
    }
}
