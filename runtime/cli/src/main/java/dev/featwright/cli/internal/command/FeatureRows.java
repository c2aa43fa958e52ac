package dev.featwright.cli.internal.command;

import dev.featwright.cli.internal.print.JsonText;
import dev.featwright.cli.internal.print.RowText;
import dev.featwright.files.internal.json.JsonValues;
import dev.featwright.runtime.FeatureSetDefinition;
import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.facts.FactValues;
import dev.featwright.runtime.spi.RowWriter;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Rows of a feature table, with their values by name. */
final class FeatureRows {

    private FeatureRows() {}

    static List<Map<String, Object>> stored(FeatureSetDefinition<?, ?, ?> definition, Batch rows) {
        return RowText.rows(rows, JsonValues.names(definition));
    }

    static <F> List<Map<String, Object>> computed(FeatureSetDefinition<?, F, ?> definition, List<F> rows) {
        if (definition.aggregation().isPresent()) {
            return rows.stream()
                    .map(row -> ofFacts(JsonValues.names(definition), (Record) row))
                    .toList();
        }
        Batch batch = new Batch(definition.columns(), rows.size());
        RowWriter writer = new RowWriter(batch, definition.key().size());
        rows.forEach(row -> definition.codec().writeFeatures(row, writer.addRow()));
        return stored(definition, batch);
    }

    /** A fact set's codec writes no rows. Its record has the key and the period, and then all features as one. */
    private static Map<String, Object> ofFacts(List<String> all, Record row) {
        Map<String, Object> values = new LinkedHashMap<>();
        Iterator<String> names = all.iterator();
        for (Object component : JsonText.componentsOf(row).values()) {
            if (((Optional<?>) component).orElse(null) instanceof FactValues features) {
                names.forEachRemaining(name -> values.put(name, Optional.ofNullable(features.get(name))));
            } else {
                values.put(names.next(), component);
            }
        }
        return values;
    }
}
