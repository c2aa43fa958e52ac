package dev.featwright.runtime.internal.run;

import dev.featwright.runtime.ChunkReport;
import dev.featwright.runtime.Stage;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.internal.Failure;
import dev.featwright.runtime.internal.spool.BatchFormat;
import dev.featwright.runtime.internal.spool.Pipe;
import java.sql.SQLException;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Consumer;

/** Carries chunks to the writer, and its reports and failures back to the calling thread. */
final class Conveyor implements AutoCloseable {

    private final Pipe<Chunk> pipe;
    private final TableWriter writer;
    private final Consumer<ChunkReport> announce;
    /** Ends with an empty element when the writer's thread does. */
    private final BlockingQueue<Optional<ChunkReport>> reports = new LinkedBlockingQueue<>();

    private final CompletableFuture<Optional<Throwable>> outcome = new CompletableFuture<>();
    private boolean threaded;

    Conveyor(Schema schema, TableWriter writer, Consumer<ChunkReport> announce) {
        this.pipe = new Pipe<>(new Chunk.Bytes(new BatchFormat(schema)));
        this.writer = writer;
        this.announce = announce;
    }

    void startWriterThread() {
        Thread thread = new Thread(this::writeInBackground, "featwright-writer");
        thread.setDaemon(true);
        thread.start();
        threaded = true;
    }

    void put(Chunk chunk) throws SQLException, InterruptedException {
        requireNotInterrupted();
        pipe.put(chunk);
        for (Optional<ChunkReport> report = reports.poll(); report != null; report = reports.poll()) {
            receive(report);
        }
    }

    /** Returns when every chunk has been written. */
    void finish() throws SQLException, InterruptedException {
        pipe.finish();
        if (!threaded) {
            writeAll(announce);
            return;
        }
        Optional<ChunkReport> report;
        do {
            report = reports.take();
            receive(report);
        } while (report.isPresent());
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
            writeAll(report -> reports.add(Optional.of(report)));
            outcome.complete(Optional.empty());
        } catch (Throwable e) {
            outcome.complete(Optional.of(e));
        } finally {
            reports.add(Optional.empty());
        }
    }

    private void writeAll(Consumer<ChunkReport> written) throws SQLException, InterruptedException {
        for (Chunk chunk = pipe.take(); chunk != null; chunk = pipe.take()) {
            requireNotInterrupted();
            written.accept(writer.write(chunk));
        }
    }

    private static void requireNotInterrupted() throws InterruptedException {
        if (Thread.interrupted()) {
            throw new InterruptedException();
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
