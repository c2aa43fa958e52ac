package dev.featwright.cli.internal.print;

import dev.featwright.cli.internal.Stop;
import dev.featwright.runtime.Source;
import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.internal.source.ForwardingSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** A source that shows on a progress bar how much of it has been read. */
public final class WatchedSource extends ForwardingSource {
    private final ProgressBar bar;
    private final AtomicLong rowsRead = new AtomicLong();
    private volatile int partsOpen;

    public WatchedSource(Source source, ProgressBar bar) {
        super(source);
        this.bar = bar;
    }

    /** How many rows have been read, or nothing while a part is being read. */
    public OptionalLong rowsBetweenParts() {
        return partsOpen == 0 ? OptionalLong.of(rowsRead.get()) : OptionalLong.empty();
    }

    @Override
    public Schema describe() {
        bar.begin("Finding types");
        return source.describe();
    }

    @Override
    public List<Part> parts() {
        List<Part> parts = source.parts();
        long ahead = parts.stream().mapToLong(part -> part.size().orElse(0)).sum();
        Pass pass = new Pass();
        List<Part> watched = new ArrayList<>();
        for (Part part : parts) {
            watched.add(new WatchedPart(part, ahead, pass));
            ahead -= part.size().orElse(0);
        }
        return watched;
    }

    /** One reading of the parts. Those that it passes over, as they were taken before, count for nothing. */
    private static final class Pass {
        boolean begun;
        long sizeRead;
    }

    private final class WatchedPart implements Part {

        private final Part part;
        private final long sizeFromHere;
        private final Pass pass;

        WatchedPart(Part part, long sizeFromHere, Pass pass) {
            this.part = part;
            this.sizeFromHere = sizeFromHere;
            this.pass = pass;
        }

        @Override
        public String name() {
            return part.name();
        }

        @Override
        public Optional<String> version() {
            return part.version();
        }

        @Override
        public boolean isAt(String version) {
            return part.isAt(version);
        }

        @Override
        public OptionalLong size() {
            return part.size();
        }

        @Override
        public Rows open(Schema columns, int batchRows) {
            if (!pass.begun) {
                pass.begun = true;
                rowsRead.set(0);
                bar.begin("Reading");
            }
            Rows rows = part.open(columns, batchRows);
            partsOpen = 1;
            return new Rows() {
                @Override
                public @Nullable Batch next() {
                    Stop.check();
                    Batch batch = rows.next();
                    long read = rowsRead.addAndGet(batch == null ? 0 : batch.size());
                    bar.update(read, (double) (pass.sizeRead + rows.position()) / (pass.sizeRead + sizeFromHere));
                    return batch;
                }

                @Override
                public String locate(int row) {
                    return rows.locate(row);
                }

                @Override
                public long position() {
                    return rows.position();
                }

                @Override
                public void close() {
                    pass.sizeRead += part.size().orElse(0);
                    partsOpen = 0;
                    rows.close();
                }
            };
        }
    }
}
