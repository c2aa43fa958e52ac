package dev.featwright.samples.benchmarks.runs;

import dev.featwright.runtime.Fetch;
import dev.featwright.runtime.Pipeline;
import dev.featwright.samples.benchmarks.db.Bench;
import dev.featwright.samples.benchmarks.shape.Shape;
import java.sql.SQLException;

/** Featwright, with its own and the driver's default options. */
public final class FeatwrightContender implements Contender {

    private final Pipeline<?, ?, ?> pipeline;

    public FeatwrightContender(Bench bench, Shape shape) throws SQLException {
        this.pipeline = shape.pipeline(bench.pool("")).into("generated_features");
    }

    @Override
    public String name() {
        return "Featwright";
    }

    @Override
    public String table() {
        return "generated_features";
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
}
