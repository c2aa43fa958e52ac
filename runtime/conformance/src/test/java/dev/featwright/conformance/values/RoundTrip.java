package dev.featwright.conformance.values;

import static org.assertj.core.api.Assertions.assertThat;

import dev.featwright.conformance.support.Db;
import dev.featwright.runtime.Fetch;
import dev.featwright.runtime.Pipeline;
import java.lang.reflect.RecordComponent;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import javax.sql.DataSource;

/** Takes seeded rows from a source to a feature table and back, first as new rows and then as updates. */
final class RoundTrip {
    private static final long SEED = 20_240_501;

    private final SampleRows source;
    private final Generated generated;
    private final List<List<Object>> first = new ArrayList<>();
    private final List<List<Object>> edited = new ArrayList<>();

    /** The source holds the rows twice: under the ids 1 to n, and moved on by one under their negatives. */
    RoundTrip(Db db, Class<? extends Record> type, int count) throws SQLException {
        source = SampleRows.create(db, type);
        generated = new Generated(type);
        Random random = new Random(SEED);
        for (int index = 0; index < count; index++) {
            List<Object> row = new ArrayList<>();
            for (RecordComponent part : source.components()) {
                boolean isNull =
                        !part.getType().isPrimitive() && (index == count - 1 || (index > 14 && random.nextInt(5) == 0));
                row.add(isNull ? null : SampleRows.sample(part).value(index, random));
            }
            first.add(withId(row, index + 1));
            edited.add(withId(row, index == 0 ? count : index));
        }
        Collections.rotate(edited, -1);
        source.insert(first);
        source.insert(
                edited.stream().map(row -> withId(row, -(Long) row.get(0))).toList());
    }

    void check(DataSource database, String table, int chunkSize) {
        Pipeline<?, ?, ?> pipeline =
                generated.on(database).into(table).chunkSize(chunkSize).fetch(Fetch.ALL);
        String others = source.components().stream()
                .skip(1)
                .map(RecordComponent::getName)
                .collect(Collectors.joining(", "));
        Pipeline<?, ?, ?> inserting = pipeline.from("SELECT * FROM " + source.table() + " WHERE id > 0");
        Pipeline<?, ?, ?> updating =
                pipeline.from("SELECT -id AS id, " + others + " FROM " + source.table() + " WHERE id < ?", 0);

        assertSame("fetched", Generated.list(inserting.dao(), "fetchAll"), first);
        assertThat(inserting.run().inserted()).isEqualTo(first.size());
        assertStored("inserted", inserting, first);
        assertThat(updating.run().updated()).isEqualTo(first.size());
        assertStored("updated", updating, edited);
    }

    private void assertStored(String how, Pipeline<?, ?, ?> pipeline, List<List<Object>> rows) {
        List<Object> found = Generated.list(
                pipeline.dao(), "findAll", rows.stream().map(row -> row.get(0)).toList());
        assertSame(how, found, rows);
        assertThat(found)
                .isEqualTo(rows.stream()
                        .map(source::toRecord)
                        .map(generated::compute)
                        .toList());
        assertThat(Generated.list(pipeline.dao(), "stream")).isEqualTo(found);
        assertThat(Generated.call(pipeline.dao(), "find", 1L)).isEqualTo(Optional.of(found.get(0)));
        assertThat(pipeline.run().unchanged()).as("unchanged, once %s", how).isEqualTo(rows.size());
    }

    private void assertSame(String how, List<Object> actual, List<List<Object>> rows) {
        assertThat(actual).hasSameSizeAs(rows);
        for (int row = 0; row < rows.size(); row++) {
            assertThat(source.valuesOf(actual.get(row)))
                    .as("%s row %d", how, row + 1)
                    .containsExactlyElementsOf(source.valuesOf(source.toRecord(rows.get(row))));
        }
    }

    private static List<Object> withId(List<Object> row, long id) {
        List<Object> copy = new ArrayList<>(row);
        copy.set(0, id);
        return copy;
    }
}
