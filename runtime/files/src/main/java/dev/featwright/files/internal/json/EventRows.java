package dev.featwright.files.internal.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import dev.featwright.files.internal.cell.ColumnContext;
import dev.featwright.files.internal.cell.ColumnReader;
import dev.featwright.files.internal.cell.ReadOptions;
import dev.featwright.files.internal.text.Limits;
import dev.featwright.files.internal.text.Lines;
import dev.featwright.runtime.TransferException;
import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.Column;
import dev.featwright.runtime.data.Schema;
import java.io.IOException;
import java.util.List;
import java.util.Set;

/** Makes a row of each event. No event has a say in how another is read, since batches are cut by chance. */
public final class EventRows {

    /** Twice as much still fits MariaDB's default packet. */
    public static final int MAX_BYTES = 4_000_000;

    private static final Lines EVENT = line -> "in the event";

    private final Schema columns;
    private final ObjectCells cells;
    private final ColumnReader[] readers;

    public EventRows(Schema columns, ReadOptions options, Set<String> otherKeys) {
        this.columns = columns;
        this.cells = new ObjectCells(
                EVENT, columns.columns().stream().map(Column::source).toList(), key -> !otherKeys.contains(key));
        this.readers = new ColumnReader[columns.size()];
        for (int at = 0; at < readers.length; at++) {
            int column = at;
            ColumnContext alone = new ColumnContext(
                    EVENT,
                    columns.column(at),
                    () -> cells.cell(column).toString().indexOf(',') < 0,
                    settled -> {});
            readers[at] = ColumnReader.of(alone, options);
        }
    }

    public Batch read(List<byte[]> events) {
        Batch batch = new Batch(columns, events.size());
        for (byte[] event : events) {
            int row = batch.addRow();
            try {
                takeApart(event);
                for (int column = 0; column < readers.length; column++) {
                    readers[column].forget();
                    readers[column].read(cells.cell(column), batch, column, row);
                }
            } catch (TransferException e) {
                batch.reject(row, new Batch.Fault(Batch.Fault.WHOLE_ROW, String.valueOf(e.getMessage())));
            }
        }
        return batch;
    }

    private void takeApart(byte[] event) {
        if (event.length > MAX_BYTES) {
            throw new TransferException("the event is longer than " + Limits.spell(MAX_BYTES, "bytes") + ".");
        }
        try (JsonParser parser = Parsers.FACTORY.createParser(event)) {
            try {
                readObject(parser);
            } catch (JsonProcessingException e) {
                throw new TransferException(Parsers.explain(e, parser, "the event ends inside a value."));
            }
        } catch (IOException e) {
            throw new TransferException("the event is not UTF-8 text.", e);
        }
    }

    private void readObject(JsonParser parser) throws IOException {
        JsonToken first = parser.nextToken();
        if (first != JsonToken.START_OBJECT) {
            throw new TransferException("the event is " + (first == null ? "empty" : "not an object")
                    + ". Send one JSON object, in braces.");
        }
        cells.read(parser, 1);
        if (parser.nextToken() != null) {
            throw new TransferException("the event goes on after its object. Send each object as an event of its own.");
        }
    }
}
