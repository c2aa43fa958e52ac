package dev.featwright.samples.benchmarks.shape;

import dev.featwright.samples.benchmarks.db.DriverValues;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;

/** The hand-written code for one row. Columns and parameters are in the order of the two layouts. */
@FunctionalInterface
public interface RowCode {

    /** Reads the current source row, computes its features and binds them. */
    void copy(ResultSet source, PreparedStatement write, DriverValues values) throws SQLException;
}
