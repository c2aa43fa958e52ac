package dev.featwright.runtime.internal.bytecode;

import dev.featwright.runtime.Stage;
import dev.featwright.runtime.internal.Failure;
import java.io.File;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.RuntimeMXBean;
import java.net.JarURLConnection;
import java.net.URL;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.attribute.FileTime;

/**
 * The files that the JVM was started with. It goes on running their old classes when they are replaced, while a
 * resource is read from the new ones. The old code's results would then be stamped as the new code's.
 */
final class ClassPath {

    private static final RuntimeMXBean JVM = ManagementFactory.getRuntimeMXBean();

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
        // The two differ once the clock has been set, as it may be soon after a machine starts.
        long now = System.currentTimeMillis();
        if (wasWrittenBetween(file, Math.max(JVM.getStartTime(), now - JVM.getUptime()), now)) {
            throw new Failure(
                    Stage.INSPECT,
                    "Could not check for changed logic: " + file
                            + " was replaced after this JVM started, and may not hold the code that is running. Restart the application.");
        }
    }

    /**
     * A file that was unpacked or copied may bear a time from another clock or zone, which lay in the future then. Unix
     * also notes by its own clock when a file last changed. A time that is still in the future tells nothing.
     */
    static boolean wasWrittenBetween(File file, long start, long now) throws IOException {
        long written = file.lastModified();
        if (written > start
                && FileSystems.getDefault().supportedFileAttributeViews().contains("unix")) {
            written = Math.min(written, ((FileTime) Files.getAttribute(file.toPath(), "unix:ctime")).toMillis());
        }
        return written > start && written <= now;
    }
}
