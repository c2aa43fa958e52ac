package dev.featwright.samples.benchmarks.peers;

import dev.featwright.samples.benchmarks.db.Bench;
import dev.featwright.samples.benchmarks.runs.Contender;
import dev.featwright.samples.benchmarks.shape.Shape;
import dev.featwright.samples.benchmarks.shape.Shapes;
import dev.featwright.samples.benchmarks.shape.Trait;
import java.sql.SQLException;
import java.util.Locale;

/** The contenders that can be set against Featwright. */
public enum Peer {
    /** Writes every row with an upsert that skips unchanged ones. Summaries and charts refer to this one. */
    JDBC_UPSERT("JDBC upsert"),
    /** Has a second path for rows that it knows to be new: a plain insert. */
    JDBC_INSERT("JDBC insert"),
    /** The upsert, with each batch computed on every core. */
    JDBC_PARALLEL("JDBC, every core"),
    SPRING_BATCH("Spring Batch"),
    JDBI("Jdbi"),
    IN_SQL("In SQL");

    private final String label;

    Peer(String label) {
        this.label = label;
    }

    public String label() {
        return label;
    }

    public boolean fits(Shape shape) {
        return switch (this) {
            case JDBC_UPSERT -> true;
            case JDBC_INSERT ->
                !shape.has(Trait.MERGING) && shape.job().layout().updatedAt() == null;
            case JDBC_PARALLEL -> shape.equals(Shapes.COSTLY);
            case SPRING_BATCH, JDBI, IN_SQL -> shape.equals(Shapes.ORDERS);
        };
    }

    public Contender on(Bench bench, Shape shape) throws SQLException {
        if (shape.has(Trait.MERGING)) {
            return new TotalsContender(this, bench, shape);
        }
        Transfer transfer = switch (this) {
            case JDBC_UPSERT, JDBC_INSERT -> new JdbcTransfer(bench, shape, table(), this == JDBC_INSERT);
            case JDBC_PARALLEL -> new ParallelTransfer(bench, table());
            case SPRING_BATCH -> new SpringBatchTransfer(bench, table());
            case JDBI -> new JdbiTransfer(bench, table());
            case IN_SQL -> new SqlTransfer(bench, table());
        };
        return new PeerContender(this, bench, shape, transfer);
    }

    public String table() {
        return name().toLowerCase(Locale.ROOT) + "_features";
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
