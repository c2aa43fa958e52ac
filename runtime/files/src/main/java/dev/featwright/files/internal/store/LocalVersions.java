package dev.featwright.files.internal.store;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.TreeMap;
import java.util.concurrent.locks.LockSupport;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;

/**
 * A local file's version is a checksum and a stamp. The checksum decides, so a file that was only touched or copied is
 * the same. The stamp saves reading it: it holds the inode's time of change, which no program can set back.
 */
final class LocalVersions {

    /** Two writes within one tick of the kernel's clock get the same time. */
    private static final Duration TICK = Duration.ofMillis(20);

    private static final int BUFFER_BYTES = 1 << 16;

    private LocalVersions() {}

    static String of(Path file) throws IOException {
        String stamp = isSettled(file) ? stamp(file) : "";
        return checksum(file) + "@" + stamp;
    }

    static boolean isAt(Path file, String version) throws IOException {
        return version.endsWith("@" + stamp(file)) || version.startsWith(checksum(file) + "@");
    }

    static String stamp(Path file) throws IOException {
        String names = hasChangeTime(file) ? "unix:ctime,ino,lastModifiedTime,size" : "lastModifiedTime,size";
        return new TreeMap<>(Files.readAttributes(file, names)).values().toString();
    }

    /** Whether any later write will change the stamp, after waiting out the tick of the last one. */
    private static boolean isSettled(Path file) throws IOException {
        if (!hasChangeTime(file)) {
            return false;
        }
        Instant changed = ((FileTime) Files.getAttribute(file, "unix:ctime")).toInstant();
        // Some file systems keep whole seconds, or even pairs of them.
        Instant settled =
                changed.plus(changed.equals(changed.truncatedTo(ChronoUnit.SECONDS)) ? Duration.ofSeconds(2) : TICK);
        if (Instant.now().isBefore(settled)) {
            LockSupport.parkNanos(TICK.toNanos());
        }
        return !Instant.now().isBefore(settled);
    }

    private static boolean hasChangeTime(Path file) {
        return file.getFileSystem().supportedFileAttributeViews().contains("unix");
    }

    /** Two polynomials give 64 bits, at the speed of the processor's own instructions. */
    private static String checksum(Path file) throws IOException {
        CRC32C sum = new CRC32C();
        CRC32 other = new CRC32();
        try (FileChannel channel = FileChannel.open(file)) {
            ByteBuffer buffer = ByteBuffer.allocate(BUFFER_BYTES);
            while (channel.read(buffer.clear()) >= 0) {
                sum.update(buffer.flip());
                other.update(buffer.rewind());
            }
            return channel.position() + "-" + Long.toHexString(sum.getValue() << Integer.SIZE | other.getValue());
        }
    }
}
