package dev.featwright.samples.benchmarks.shape;

import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;

/** The hand-written code for one row of a shape. Columns are in the order that the shape lists them. */
public interface JdbcRows {

    /** Makes up a source row. Each revision of a row has the same key and other features. */
    void bindSource(PreparedStatement insert, long row, int revision) throws SQLException;

    /** Reads the current source row, computes its features and binds them. */
    void bindFeatures(ResultSet source, PreparedStatement write) throws SQLException;
}
