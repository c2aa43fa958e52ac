package dev.featwright.testservers;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Gives each database a directory, so that its journal goes with it and a dropped one cannot be opened again. */
record SqliteServer(Workspace workspace) implements Server {

    @Override
    public Engine engine() {
        return Engine.SQLITE;
    }

    @Override
    public TestDatabase createDatabase() {
        String name = RandomNames.database();
        Path directory = workspace.resolve(name);
        try {
            Path file = Files.createFile(Files.createDirectory(directory).resolve(name + ".db"));
            return new TestDatabase(engine(), name, "jdbc:sqlite:" + file, () -> Directories.delete(directory));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
