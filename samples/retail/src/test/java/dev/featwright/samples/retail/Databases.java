package dev.featwright.samples.retail;

import static org.junit.jupiter.api.Assumptions.abort;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.featwright.testservers.Engine;
import dev.featwright.testservers.Servers;
import dev.featwright.testservers.TestDatabase;

final class Databases {

    private Databases() {}

    /** A new database. The test is skipped if the engine is not selected or not installed. */
    static TestDatabase create(Engine engine) {
        assumeTrue(Servers.selected().contains(engine), engine + " is not selected.");
        return Servers.find(engine)
                .orElseGet(() -> abort(Servers.howToGet(engine)))
                .createDatabase();
    }
}
