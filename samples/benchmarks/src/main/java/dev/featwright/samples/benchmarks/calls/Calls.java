package dev.featwright.samples.benchmarks.calls;

import dev.featwright.samples.benchmarks.shape.OrderFeatures;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;

/** One way to read and write the features of orders, on a connection that stays open. */
interface Calls {

    String name();

    String table();

    Optional<OrderFeatures> find(long key) throws SQLException;

    /** In the order of the keys. */
    List<OrderFeatures> findAll(List<Long> keys) throws SQLException;

    /** Commits the rows, all or none. */
    void upsert(List<OrderFeatures> rows) throws SQLException;
}
