package dev.featwright.samples.benchmarks.runs;

import dev.featwright.runtime.Fetch;
import dev.featwright.runtime.Pipeline;
import dev.featwright.samples.benchmarks.db.Bench;
import dev.featwright.samples.benchmarks.report.Timings;
import dev.featwright.samples.benchmarks.shape.Shape;
import java.sql.SQLException;
import javax.sql.DataSource;

/** Featwright, with its own and the driver's default options. */
public final class FeatwrightContender implements Contender {

    public static final String TABLE = "generated_features";

    private final Shape shape;
    private final DataSource pool;
    private final Pipeline<?, ?, ?> pipeline;

    public FeatwrightContender(Bench bench, Shape shape) throws SQLException {
        this(bench.pool(""), shape);
    }

    public FeatwrightContender(DataSource pool, Shape shape) {
        this.shape = shape;
        this.pool = pool;
        this.pipeline = shape.job().pipeline().apply(pool).into(TABLE);
    }

    @Override
    public String name() {
        return Timings.SUBJECT;
    }

    @Override
    public String table() {
        return TABLE;
    }

    @Override
    public boolean owns(String table) {
        return table.equals(TABLE) || table.startsWith("featwright_");
    }

    @Override
    public void firstLoad() {
        pipeline.run();
    }

    @Override
    public void addMissing() {
        pipeline.run();
    }

    @Override
    public void refresh() {
        pipeline.fetch(Fetch.ALL).run();
    }

    @Override
    public void backfill() {
        shape.requireNextJob().pipeline().apply(pool).into(TABLE).run();
    }
}
