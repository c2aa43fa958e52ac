package dev.featwright.files.store;

import static java.net.HttpURLConnection.HTTP_OK;
import static java.net.HttpURLConnection.HTTP_PARTIAL;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A server's answer, whose body has not been read. */
final class HttpReply implements AutoCloseable {

    static final int NO_SUCH_RANGE = 416;

    /** Times are in whole seconds, and a page that is made on request may be dated a second before its answer. */
    static final Duration FRESH = Duration.ofSeconds(2);

    private static final Pattern RANGE = Pattern.compile("bytes .*/(\\d{1,18})");

    private final HttpURLConnection connection;
    private final int status;
    private final long size;
    private final boolean fresh;
    private final String stamp;

    HttpReply(HttpURLConnection connection) throws IOException {
        this.connection = connection;
        this.status = connection.getResponseCode();
        Matcher range = RANGE.matcher(header("Content-Range"));
        this.size = switch (status) {
            case NO_SUCH_RANGE -> 0;
            case HTTP_PARTIAL -> range.matches() ? Long.parseLong(range.group(1)) : -1;
            default -> connection.getContentLengthLong();
        };
        this.fresh = connection.getDate() > 0 && connection.getDate() - connection.getLastModified() < FRESH.toMillis();
        this.stamp = fresh ? "" : stamp(header("ETag"), header("Last-Modified"));
    }

    int status() {
        return status;
    }

    /** The size of the whole file, or -1. */
    long size() {
        return size;
    }

    /** Empty unless it changes with the bytes. */
    String stamp() {
        return stamp;
    }

    /** Whether another write could still keep the time, and an ETag that is made from it. */
    boolean isFresh() {
        return fresh;
    }

    String header(String name) {
        return Objects.requireNonNullElse(connection.getHeaderField(name), "");
    }

    Refusal refusal() {
        return Refusal.of(status, null).retryAfter(Duration.ofSeconds(connection.getHeaderFieldInt("Retry-After", 0)));
    }

    /** @param knownSize stands in if this answer gives none */
    void save(Path into, long knownSize) throws IOException {
        if (status != HTTP_OK) {
            throw refusal();
        }
        long expected = size < 0 ? knownSize : size;
        if (expected < 0 && !header("Transfer-Encoding").equalsIgnoreCase("chunked")) {
            throw new IOException("the server sends neither a length nor chunks, so a download that was cut off "
                    + "would look whole. Have it send Content-Length, or download the file and read that");
        }
        long received;
        try (InputStream body = connection.getInputStream();
                OutputStream out = Files.newOutputStream(into)) {
            received = body.transferTo(out);
        } catch (IOException e) {
            throw Refusal.of(new IOException("the download was cut off", e));
        }
        if (expected >= 0 && received != expected) {
            throw Refusal.cutOff(received, expected);
        }
    }

    @Override
    public void close() {
        connection.disconnect();
    }

    /** A weak ETag alone promises nothing about the bytes. */
    private static String stamp(String tag, String modified) {
        if (!tag.isEmpty() && !tag.startsWith("W/")) {
            return tag;
        }
        return modified.isEmpty() ? "" : tag + modified;
    }
}
