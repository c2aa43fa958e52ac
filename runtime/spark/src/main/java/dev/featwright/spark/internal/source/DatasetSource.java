package dev.featwright.spark.internal.source;

import dev.featwright.runtime.Source;
import dev.featwright.runtime.data.Schema;
import dev.featwright.spark.internal.rows.BatchPlans;
import dev.featwright.spark.internal.rows.Streaming;
import java.util.List;
import java.util.Optional;
import org.apache.spark.sql.Dataset;

/** A dataset as a source of one part, which has no version. */
public record DatasetSource(String name, Dataset<?> dataset) implements Source, Source.Part {

    public DatasetSource {
        Streaming.refuse(dataset);
    }

    @Override
    public List<Source.Part> parts() {
        return List.of(this);
    }

    @Override
    public Schema describe() {
        return BatchPlans.describe(dataset);
    }

    @Override
    public Optional<String> version() {
        return Optional.empty();
    }

    @Override
    public Source.Rows open(Schema columns, int batchRows) {
        return new FetchedRows(name, BatchPlans.select(dataset, columns), columns, batchRows);
    }
}
