package dev.featwright.runtime.internal.source;

import dev.featwright.runtime.Source;
import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.BatchReader;
import dev.featwright.runtime.data.Column;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.internal.row.Provenance;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** Shows several readers one state of a source, which it lists once and reads once, with the columns of them all. */
public final class SharedSource extends ForwardingSource implements AutoCloseable {

    private final Schema columns;
    private final List<Column> contents;
    private final Recording recording;
    private @Nullable List<Part> parts;

    /**
     * @param readers the columns that each will ask for
     * @param locatesAll whether some reader will ask for the place of every row
     */
    public SharedSource(Source source, List<Schema> readers, int batchRows, boolean locatesAll) {
        super(source);
        Map<Column, Column> distinct = new LinkedHashMap<>();
        readers.forEach(reader -> reader.columns().forEach(column -> distinct.putIfAbsent(content(column), column)));
        this.columns = new Schema(List.copyOf(distinct.values()));
        this.contents = List.copyOf(distinct.keySet());
        this.recording = new Recording(columns, batchRows, locatesAll);
    }

    /** Without what does not change the values that are read. */
    private static Column content(Column column) {
        return new Column("", column.source(), column.type(), column.length(), column.precision(), column.scale(), "");
    }

    @Override
    public List<Part> parts() {
        if (parts == null) {
            parts = source.parts().stream().<Part>map(SharedPart::new).toList();
        }
        return parts;
    }

    @Override
    public void close() {
        recording.close();
    }

    private record Facts(Optional<String> version, OptionalLong size) {}

    private final class SharedPart implements Part {

        private final Part part;
        private final Recording.Track track;
        private final Map<String, Boolean> isAt = new HashMap<>();
        private @Nullable Facts facts;

        SharedPart(Part part) {
            this.part = part;
            this.track = recording.trackOf(part);
        }

        @Override
        public String name() {
            return part.name();
        }

        @Override
        public Optional<String> version() {
            return facts().version();
        }

        @Override
        public synchronized boolean isAt(String version) {
            return isAt.computeIfAbsent(version, part::isAt);
        }

        @Override
        public OptionalLong size() {
            return facts().size();
        }

        private synchronized Facts facts() {
            if (facts == null) {
                facts = new Facts(part.version(), part.size());
            }
            return facts;
        }

        @Override
        public Rows open(Schema wanted, int batchRows) {
            // A version that was asked after the read might be that of newer rows.
            facts();
            List<Integer> positions = wanted.columns().stream()
                    .map(column -> contents.indexOf(content(column)))
                    .toList();
            BatchReader playback = track.play();
            return new Rows() {
                private @Nullable Batch last;

                @Override
                public @Nullable Batch next() {
                    last = playback.next();
                    return last == null ? null : last.select(wanted, positions);
                }

                @Override
                public String locate(int row) {
                    Batch batch = Objects.requireNonNull(last);
                    return Provenance.place(batch, row)
                            .orElseGet(() -> PartRows.placeOf(source, part, columns, Provenance.row(batch, row)));
                }

                @Override
                public void close() {}
            };
        }
    }
}
