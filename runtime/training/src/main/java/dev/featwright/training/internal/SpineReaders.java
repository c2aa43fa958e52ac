package dev.featwright.training.internal;

import dev.featwright.runtime.Source;
import dev.featwright.runtime.Stage;
import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.BatchReader;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.internal.db.Session;
import dev.featwright.runtime.internal.key.Sorter;
import dev.featwright.runtime.internal.source.Calls;
import dev.featwright.runtime.internal.source.PartRows;
import dev.featwright.runtime.internal.sql.Sql;
import java.util.List;
import java.util.Optional;

/** Reads a spine into an {@link Assembly}. */
final class SpineReaders {

    private SpineReaders() {}

    /** Only the reading needs the connection, so the rows are converted while the first table is read. */
    static void query(Session session, Sql sql, Assembly assembly) {
        OnePassQuery query = new OnePassQuery(session, sql, "the spine");
        SpineColumns columns = assembly.match(query.names());
        HeldRows held = query.run(columns::settle);
        assembly.fillSpine(held.size(), () -> {
            try (BatchReader rows = held.rows()) {
                Schema schema = held.columns().get();
                Spine spine = assembly.begin(columns, schema, schema);
                for (Batch batch = rows.next(); batch != null && !assembly.isAbandoned(); batch = rows.next()) {
                    spine.add(batch, row -> "the query, row " + (spine.size() + row + 1));
                }
            }
        });
    }

    static void source(Source source, Optional<Schema> given, Assembly assembly) {
        Schema found = given.orElseGet(() -> describe(source));
        SpineColumns columns = assembly.match(found.names());
        Schema settled = columns.settle(found);
        Schema schema = columns.withInstant(settled);
        Spine spine = assembly.begin(columns, settled, schema);
        List<Integer> own = Sorter.leading(schema.size());
        for (Source.Part part : Calls.to(Stage.FETCH, source.name(), source::parts)) {
            try (PartRows rows = new PartRows(part, 0, schema, spine.batchRows(), false)) {
                for (Batch batch = rows.next(); batch != null; batch = rows.next()) {
                    Interrupts.check();
                    spine.add(batch.select(schema, own), rows::locate);
                }
            }
        }
        assembly.fillSpine(spine.size(), () -> {});
    }

    private static Schema describe(Source source) {
        Refusals.refuseIf(
                !Calls.to(Stage.INSPECT, source.name(), source::isRepeatable),
                source.name() + " can be read only once, so its columns must be given: spine(source, columns, time).");
        return Calls.to(Stage.INSPECT, source.name(), source::describe);
    }
}
