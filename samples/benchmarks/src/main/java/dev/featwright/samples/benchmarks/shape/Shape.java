package dev.featwright.samples.benchmarks.shape;

import dev.featwright.runtime.Pipeline;
import dev.featwright.samples.benchmarks.db.Column;
import dev.featwright.testservers.Engine;
import java.util.List;
import javax.sql.DataSource;

/** A kind of data, and the features to compute from it. */
public interface Shape {

    List<Shape> ALL = List.of(new OrderShape(), new PaymentShape());

    /** Its name on the command line and in the results. */
    String name();

    String description();

    String sourceTable();

    List<Column> sourceColumns();

    List<Column> featureColumns();

    /** With default options. */
    Pipeline<?, ?, ?> pipeline(DataSource pool);

    JdbcRows jdbc(Engine engine);
}
