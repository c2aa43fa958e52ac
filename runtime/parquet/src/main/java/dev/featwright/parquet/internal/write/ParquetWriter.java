package dev.featwright.parquet.internal.write;

import dev.featwright.files.internal.target.FileFormat;
import dev.featwright.parquet.internal.ArrowSchema;
import dev.featwright.runtime.TransferException;
import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.data.ValueType;
import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.apache.parquet.Version;
import org.apache.parquet.bytes.BytesUtils;
import org.apache.parquet.format.ColumnOrder;
import org.apache.parquet.format.FileMetaData;
import org.apache.parquet.format.KeyValue;
import org.apache.parquet.format.RowGroup;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.format.TypeDefinedOrder;
import org.apache.parquet.format.Util;
import org.jspecify.annotations.Nullable;

/** Writes one file. */
final class ParquetWriter implements FileFormat.Writer {

    private static final byte[] MAGIC = "PAR1".getBytes(StandardCharsets.US_ASCII);

    private final Schema columns;
    private final List<Layout> layouts;
    private final Spill spill;
    private final OutputStream out;
    private final List<RowGroup> written = new ArrayList<>();
    private @Nullable OpenGroup group;
    private long position = MAGIC.length;

    ParquetWriter(Path file, Schema columns) throws IOException {
        if (Set.copyOf(columns.names()).size() < columns.size()) {
            throw new TransferException("The columns of a Parquet file need distinct names, and these are "
                    + String.join(", ", columns.names()) + ". Give an alias to those that repeat.");
        }
        this.columns = columns;
        this.layouts = columns.columns().stream().map(Layout::of).toList();
        this.spill = new Spill();
        try {
            this.out = new BufferedOutputStream(Files.newOutputStream(file));
        } catch (IOException e) {
            spill.close();
            throw e;
        }
        out.write(MAGIC);
    }

    @Override
    public void write(Batch rows) throws IOException {
        for (int row = 0; row < rows.size(); row++) {
            if (group == null) {
                group = new OpenGroup(layouts, spill);
            }
            group.add(rows, row);
            if (group.isFull()) {
                endGroup();
            }
        }
    }

    @Override
    public void finish() throws IOException {
        endGroup();
        ByteArrayOutputStream footer = new ByteArrayOutputStream();
        Util.writeFileMetaData(footer(), footer);
        footer.writeTo(out);
        BytesUtils.writeIntLittleEndian(out, footer.size());
        out.write(MAGIC);
        out.close();
    }

    @Override
    public void close() throws IOException {
        try (spill) {
            out.close();
        }
    }

    private void endGroup() throws IOException {
        if (group != null) {
            RowGroup entry = group.writeTo(out, position);
            written.add(entry);
            position += entry.total_compressed_size;
            group = null;
        }
    }

    private FileMetaData footer() {
        List<SchemaElement> schema = new ArrayList<>();
        schema.add(new SchemaElement("schema").setNum_children(layouts.size()));
        layouts.forEach(layout -> schema.addAll(layout.elements()));
        long rows = written.stream().mapToLong(RowGroup::getNum_rows).sum();
        FileMetaData footer = new FileMetaData(1, schema, rows, written)
                // Readers go by this to make up for faults in pages and statistics, and parquet-java made those.
                .setCreated_by(Version.FULL_VERSION)
                .setColumn_orders(Collections.nCopies(layouts.size(), ColumnOrder.TYPE_ORDER(new TypeDefinedOrder())));
        if (columns.columns().stream().anyMatch(column -> column.type() == ValueType.DURATION)) {
            footer.addToKey_value_metadata(new KeyValue(ArrowSchema.KEY).setValue(ArrowSchema.of(columns.columns())));
        }
        return footer;
    }
}
