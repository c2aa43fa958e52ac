package dev.featwright.samples.benchmarks;

import dev.featwright.samples.benchmarks.db.Bench;
import dev.featwright.samples.benchmarks.runs.Contender;
import dev.featwright.samples.benchmarks.runs.JdbcContender;
import dev.featwright.samples.benchmarks.shape.Shape;
import java.sql.SQLException;
import java.util.Locale;

/** The contenders that can be set against Featwright. */
enum Peer {
    JDBC_UPSERT,
    JDBC_INSERT;

    Contender on(Bench bench, Shape shape) throws SQLException {
        return switch (this) {
            case JDBC_UPSERT -> JdbcContender.upserting(bench, shape);
            case JDBC_INSERT -> JdbcContender.inserting(bench, shape);
        };
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
