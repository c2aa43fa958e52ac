package dev.featwright.spark;

import dev.featwright.runtime.FeatureSetDefinition;
import dev.featwright.runtime.Source;
import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.internal.row.Decoder;
import dev.featwright.runtime.spi.RowReader;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Reads a set's stored rows back from a source. */
final class Outputs {

    private Outputs() {}

    static <F> List<F> read(FeatureSetDefinition<?, F, ?> definition, Source source) {
        Schema columns = new Schema(definition.columns().columns().stream()
                .map(column -> column.named(column.name()))
                .toList());
        List<F> found = new ArrayList<>();
        for (Source.Part part : source.parts()) {
            try (Source.Rows rows = part.open(columns, 1000)) {
                for (Batch batch = rows.next(); batch != null; batch = rows.next()) {
                    IntStream.range(0, batch.size())
                            .mapToObj(Decoder.features(definition, batch, RowReader.Gaps.NONE))
                            .forEach(found::add);
                }
            }
        }
        return found;
    }
}
