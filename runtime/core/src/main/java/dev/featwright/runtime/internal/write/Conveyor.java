package dev.featwright.runtime.internal.write;

import dev.featwright.runtime.ChunkReport;
import dev.featwright.runtime.Stage;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.internal.Daemons;
import dev.featwright.runtime.internal.Failure;
import dev.featwright.runtime.internal.compute.Chunk;
import dev.featwright.runtime.internal.compute.ChunkFormat;
import dev.featwright.runtime.internal.spool.BatchFormat;
import dev.featwright.runtime.internal.spool.Pipe;
import java.sql.SQLException;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Consumer;

/** Carries chunks to the writer, and its reports and failures back to the calling thread. */
public final class Conveyor implements AutoCloseable {

    private final Pipe<Chunk> pipe;
    private final ChunkWriter writer;
    private final Consumer<ChunkReport> announce;
    private final boolean threaded;

    /** Ends with an empty element when the writer's thread does. */
    private final BlockingQueue<Optional<ChunkReport>> reports = new LinkedBlockingQueue<>();

    private final CompletableFuture<Optional<Throwable>> outcome = new CompletableFuture<>();

    /** Unless it is threaded, each chunk is written as it is put. */
    public Conveyor(Schema schema, ChunkWriter writer, Consumer<ChunkReport> announce, boolean threaded) {
        this.pipe = new Pipe<>(new ChunkFormat(new BatchFormat(schema)));
        this.writer = writer;
        this.announce = announce;
        this.threaded = threaded;
        if (threaded) {
            Daemons.start("writer", this::writeInBackground);
        }
    }

    public void put(Chunk chunk) throws SQLException, InterruptedException {
        if (Thread.interrupted()) {
            throw new InterruptedException();
        }
        if (!threaded) {
            ChunkReport report = writer.write(chunk);
            // The user's code runs next, and may use this connection.
            writer.flush();
            announce.accept(report);
            return;
        }
        pipe.put(chunk);
        for (Optional<ChunkReport> report = reports.poll(); report != null; report = reports.poll()) {
            receive(report);
        }
    }

    /** Returns when every chunk has been written. */
    public void finish() throws SQLException, InterruptedException {
        pipe.finish();
        for (boolean writing = threaded; writing; ) {
            Optional<ChunkReport> report = reports.take();
            receive(report);
            writing = report.isPresent();
        }
    }

    private void receive(Optional<ChunkReport> report) throws SQLException {
        if (report.isPresent()) {
            announce.accept(report.get());
            return;
        }
        Throwable failure = outcome.join().orElse(null);
        if (failure instanceof SQLException e) {
            throw e;
        } else if (failure instanceof RuntimeException e) {
            throw e;
        } else if (failure != null) {
            throw new Failure(Stage.WRITE, "The writer's thread failed with " + failure, failure);
        }
    }

    private void writeInBackground() {
        try {
            for (Chunk chunk = pipe.take(); chunk != null; chunk = pipe.take()) {
                reports.add(Optional.of(writer.write(chunk)));
            }
            outcome.complete(Optional.empty());
        } catch (Throwable e) {
            outcome.complete(Optional.of(e));
        } finally {
            reports.add(Optional.empty());
        }
    }

    /** Waits for the writer's thread, whose connection is about to be rolled back. */
    @Override
    public void close() {
        pipe.close();
        if (threaded) {
            outcome.join();
        }
    }
}
