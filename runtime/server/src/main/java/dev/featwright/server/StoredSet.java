package dev.featwright.server;

import dev.featwright.runtime.Cells;
import dev.featwright.runtime.Scan;
import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.data.ValueType;
import io.micrometer.core.instrument.Counter;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.core.buffer.Buffer;
import java.util.List;
import java.util.UUID;

/** Gives one set's stored rows as JSON, and counts the keys. */
final class StoredSet {

    /** A row or {@code null} for each key, with commas between them. */
    record Rows(Buffer json, int found) {}

    private final String name;
    private final Schema key;
    private final List<String> keyNames;
    private final RowJson json;
    private final KeyQueue queue;
    private final Counter hits;
    private final Counter misses;

    StoredSet(ServedSet set, RowJson json, Vertx vertx, Metrics metrics) {
        Scan scan = set.pipeline().scan();
        this.name = set.name();
        this.key = set.pipeline().definition().key();
        this.keyNames = key.names();
        this.json = json;
        this.queue = new KeyQueue(name, keys -> json.stored(scan.latest(keys)), vertx, metrics);
        this.hits = metrics.keys(name, "found");
        this.misses = metrics.keys(name, "missing");
    }

    String name() {
        return name;
    }

    KeyReader newKeys() {
        return new KeyReader(name, new Batch(key, 1), keyNames);
    }

    Future<Rows> find(Batch keys) {
        return queue.find(keys, this::rows);
    }

    /** Reads the table as a look-up would. */
    Future<?> probe() {
        Batch any = new Batch(key, 1);
        int row = any.addRow();
        for (int column = 0; column < key.size(); column++) {
            ValueType type = key.column(column).type();
            if (type.storage() == ValueType.Storage.LONGS) {
                any.vector(column).setLong(row, 0);
            } else {
                Cells.put(any, row, column, type == ValueType.UUID ? new UUID(0, 0) : "0");
            }
        }
        return queue.find(any, (text, start, end) -> text);
    }

    private Rows rows(RowJson.Text text, int start, int end) {
        int found = 0;
        for (int row = start; row < end; row++) {
            Batch.Fault fault = text.rows().fault(row);
            if (fault != null) {
                throw Problem.INTERNAL.because("Key " + (row - start + 1) + " of " + name + ": stored column \""
                        + json.name(fault.column()) + "\": " + fault.reason() + ".");
            }
            found += text.rows().vector(0).isNull(row) ? 0 : 1;
        }
        hits.increment(found);
        misses.increment(end - start - found);
        return new Rows(text.slice(start, end), found);
    }
}
