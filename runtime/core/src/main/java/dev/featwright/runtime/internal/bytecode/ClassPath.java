package dev.featwright.runtime.internal.bytecode;

import dev.featwright.runtime.Stage;
import dev.featwright.runtime.internal.Failure;
import java.io.File;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.net.JarURLConnection;
import java.net.URL;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;

/**
 * The files that the JVM was started with. It goes on running their old classes when they are replaced, while a
 * resource is read from the new ones. The old code's results would then be stamped as the new code's.
 */
final class ClassPath {

    private static final long STARTED = ManagementFactory.getRuntimeMXBean().getStartTime();

    private ClassPath() {}

    static void requireUnchanged(String resource) throws IOException {
        URL found = ClassLoader.getSystemResource(resource);
        URL place =
                found != null && found.openConnection() instanceof JarURLConnection jar ? jar.getJarFileURL() : found;
        if (place == null || !place.getProtocol().equals("file")) {
            return;
        }
        // A manifest may name a path that is no URI, and in a path a plus sign is no space.
        File file = new File(URLDecoder.decode(place.getPath().replace("+", "%2B"), StandardCharsets.UTF_8));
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
