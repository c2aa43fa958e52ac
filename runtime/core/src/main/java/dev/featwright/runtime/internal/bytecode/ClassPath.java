package dev.featwright.runtime.internal.bytecode;

import dev.featwright.runtime.Stage;
import dev.featwright.runtime.internal.Failure;
import java.io.File;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;

/**
 * The files that the JVM was started with. It goes on running their old classes when they are replaced, while a
 * resource is read from the new ones. The old code's results would then be stamped as the new code's.
 */
final class ClassPath {

    private static final long STARTED = ManagementFactory.getRuntimeMXBean().getStartTime();

    private ClassPath() {}

    static void requireUnchanged(String resource) throws IOException, URISyntaxException {
        URL found = ClassLoader.getSystemResource(resource);
        URL place =
                found != null && found.openConnection() instanceof JarURLConnection jar ? jar.getJarFileURL() : found;
        // A file on another host has no File.
        if (place == null
                || !place.getProtocol().equals("file")
                || place.toURI().getAuthority() != null) {
            return;
        }
        File file = new File(place.toURI());
        long written = file.lastModified();
        // A time in the future comes from another clock or zone, and tells nothing.
        if (written > STARTED && written <= System.currentTimeMillis()) {
            throw new Failure(
                    Stage.INSPECT,
                    "Could not check for changed logic: " + file
                            + " was replaced after this JVM started, and may not hold the code that is running. Restart the application.");
        }
    }
}
