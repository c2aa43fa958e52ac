package dev.featwright.mongodb;

import dev.featwright.runtime.Source;
import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.Schema;
import java.util.ArrayList;
import java.util.List;
import org.bson.BsonDocument;
import org.bson.BsonValue;
import org.bson.RawBsonDocument;
import org.jspecify.annotations.Nullable;

/** A row for each document. */
final class DocumentRows implements Source.Rows {

    /** Keeps a batch of large documents small. */
    private static final int BATCH_BYTES = 4 << 20;

    private final Documents documents;
    private final Schema columns;
    private final int batchRows;
    private final RowFiller filler;
    private final List<RawBsonDocument> last = new ArrayList<>();
    private Documents.@Nullable Cursor cursor;
    private long read;

    private DocumentRows(Documents documents, Schema columns, int batchRows) {
        this.documents = documents;
        this.columns = columns;
        this.batchRows = batchRows;
        this.filler = new RowFiller(documents.name(), columns);
    }

    static Source.Rows open(Documents documents, Schema columns, int batchRows) {
        try {
            FieldSearch.requireAll(documents, columns);
            return new DocumentRows(documents, columns, batchRows);
        } catch (RuntimeException e) {
            documents.close();
            throw e;
        }
    }

    @Override
    public @Nullable Batch next() {
        if (cursor == null) {
            cursor = documents.eachMatchOnce(batchRows);
        }
        Batch batch = new Batch(columns, last.size());
        last.clear();
        for (long bytes = 0; batch.size() < batchRows && bytes < BATCH_BYTES; ) {
            RawBsonDocument document = cursor.next();
            if (document == null) {
                break;
            }
            filler.addRow(document, batch);
            last.add(document);
            bytes += document.getByteBuffer().remaining();
        }
        read += batch.size();
        return batch.size() == 0 ? null : batch;
    }

    @Override
    public String locate(int row) {
        BsonValue id = last.get(row).get("_id");
        return documents.name() + ", document "
                + (id == null ? String.valueOf(read - last.size() + row + 1) : new BsonDocument("_id", id).toJson());
    }

    @Override
    public long position() {
        return read;
    }

    @Override
    public void close() {
        try (documents) {
            if (cursor != null) {
                cursor.close();
            }
        }
    }
}
