package dev.featwright.testservers;

/** A running server, shared by all tests in the JVM. Thread-safe. */
public interface Server {

    Engine engine();

    /** Creates an empty database with a name of its own. Close it to drop it. */
    TestDatabase createDatabase();
}
