package dev.featwright.conformance.faults;

import dev.featwright.conformance.support.Db;
import dev.featwright.testservers.Engine;
import java.io.IOException;
import java.util.Optional;

/** A worker that can be cut off from the database, and is replaced when it is killed. */
final class Racer implements AutoCloseable {
    /** SQLite has no connection to relay. */
    private final Optional<Wire> wire;

    private final String url;
    private Worker worker;

    Racer(Db db) throws IOException {
        wire = db.engine() == Engine.SQLITE ? Optional.empty() : Optional.of(new Wire(db));
        url = wire.map(Wire::url).orElse(db.database().url());
        worker = new Worker(url);
    }

    Worker worker() {
        return worker;
    }

    /** Gives the outcome of the run. */
    String kill() throws IOException, InterruptedException {
        String outcome = worker.kill();
        worker.close();
        worker = new Worker(url);
        return outcome;
    }

    /** Gives the outcome of the run. */
    String cut() throws InterruptedException {
        if (wire.isEmpty()) {
            return worker.closeConnections();
        }
        wire.get().cut();
        return worker.nextLine();
    }

    @Override
    public void close() throws IOException {
        worker.close();
        if (wire.isPresent()) {
            wire.get().close();
        }
    }
}
