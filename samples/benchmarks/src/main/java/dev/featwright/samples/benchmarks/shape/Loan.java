package dev.featwright.samples.benchmarks.shape;

import dev.featwright.Feature;
import dev.featwright.FeatureSet;
import dev.featwright.samples.benchmarks.db.DriverValues;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;

/** A feature that takes some microseconds of arithmetic. */
@FeatureSet(key = "loan_id", source = "raw_loans")
public record Loan(long loanId, double principal, double instalment) {

    private static final int MONTHS = 120;
    private static final int BISECTIONS = 48;

    /** The rate at which the instalments are worth the principal. */
    @Feature
    public double monthlyRate() {
        double low = 0;
        double high = 1;
        for (int step = 0; step < BISECTIONS; step++) {
            double rate = (low + high) / 2;
            if (presentValue(rate) > principal) {
                low = rate;
            } else {
                high = rate;
            }
        }
        return low;
    }

    private double presentValue(double rate) {
        double discount = 1 / (1 + rate);
        double value = 0;
        for (int month = 0; month < MONTHS; month++) {
            value = (value + instalment) * discount;
        }
        return value;
    }

    public static Loan madeUp(Seed seed) {
        return new Loan(seed.number(), 10_000, 100 + seed.amount());
    }

    public static Loan read(ResultSet source) throws SQLException {
        return new Loan(source.getLong(1), source.getDouble(2), source.getDouble(3));
    }

    static void copy(ResultSet source, PreparedStatement write, DriverValues values) throws SQLException {
        Loan loan = read(source);
        write.setLong(1, loan.loanId());
        write.setDouble(2, loan.monthlyRate());
    }
}
