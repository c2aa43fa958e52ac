package dev.featwright.files.store;

import dev.featwright.files.internal.store.Uris;
import dev.featwright.runtime.TransferException;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Single files on a web server, read by GET and written by PUT. Immutable. */
public final class HttpStore extends RemoteStore {

    /** The query of a URL that S3, Google or Azure has signed. It does not choose the content, as others may. */
    private static final Pattern SIGNED =
            Pattern.compile("(?i)(.*&)?x-(amz|goog)-signature=.*|(?=(.*&)?sv=)(.*&)?sig=.*");

    private static final List<Duration> PAUSES = List.of(Duration.ofMillis(200), Duration.ofSeconds(1));

    private final HttpRequests requests;
    private final Sleeper sleeper;

    /** Sends no header of yours, and lets the server be silent for two minutes. */
    public HttpStore() {
        this(pause -> Thread.sleep(pause.toMillis()));
    }

    HttpStore(Sleeper sleeper) {
        this(new HttpRequests(Map.of(), Duration.ofMinutes(2)), sleeper);
    }

    private HttpStore(HttpRequests requests, Sleeper sleeper) {
        this.requests = requests;
        this.sleeper = sleeper;
    }

    /** Sends a header, such as {@code Authorization}, with each request. It follows no redirect to another server. */
    public HttpStore header(String name, String value) {
        if (!name.matches("[\\w-]+") || !value.matches("[ -~]*")) {
            throw new TransferException("A header has a name like X-Api-Key, and one line of ASCII as its value.");
        }
        Map<String, String> headers = new HashMap<>(requests.headers());
        headers.put(name, value);
        return new HttpStore(new HttpRequests(Map.copyOf(headers), requests.timeout()), sleeper);
    }

    /** How long the server may be silent, in place of two minutes. */
    public HttpStore timeout(Duration timeout) {
        if (timeout.toMillis() < 1 || timeout.compareTo(Duration.ofDays(1)) > 0) {
            throw new TransferException("The timeout is between a millisecond and a day, not " + timeout + ".");
        }
        return new HttpStore(new HttpRequests(requests.headers(), timeout), sleeper);
    }

    @Override
    public Set<String> schemes() {
        return Set.of("http", "https");
    }

    @Override
    public String name(URI uri) {
        // URLConnection would take a missing host for this machine.
        if (!uri.getScheme().matches("(?i)https?") || Uris.hostAndPort(uri).matches("(:.*)?")) {
            throw new TransferException("Write the location as https://host/path.");
        }
        return super.name(uri);
    }

    @Override
    public Optional<Entry> stat(URI uri) throws IOException {
        try {
            HttpReply reply = retrying(() -> probe(uri));
            if (reply.isFresh()) {
                pause(HttpReply.FRESH);
                reply = retrying(() -> probe(uri));
            }
            return Optional.of(new Entry(uri, false, reply.size(), reply.stamp()));
        } catch (Refusal e) {
            if (e.isMissing()) {
                return Optional.empty();
            }
            throw e;
        }
    }

    @Override
    public List<Entry> list(URI folder) throws IOException {
        throw new IOException("HTTP cannot list a folder. Name one file");
    }

    /** A name leaves the query out, so {@code ?shop=1} and {@code ?shop=2} could not be told apart by a stamp. */
    @Override
    public Optional<String> version(Entry file) throws IOException {
        String query = file.uri().getRawQuery();
        return query == null || SIGNED.matcher(query).matches() ? super.version(file) : Optional.empty();
    }

    @Override
    protected void download(Entry file, Path into) throws IOException {
        boolean stamped = !file.stamp().isEmpty();
        retrying(() -> {
            try (HttpReply reply = requests.get(file.uri(), Map.of())) {
                if (stamped && reply.status() == 200 && !reply.stamp().equals(file.stamp())) {
                    throw Refusal.changed();
                }
                reply.save(into, stamped ? file.size() : -1);
                return reply;
            }
        });
        // A web server goes on sending a file that is being written to.
        if (stamped && !stat(file.uri()).equals(Optional.of(file))) {
            throw Refusal.changed();
        }
    }

    @Override
    protected void upload(Path content, URI file) throws IOException {
        retrying(() -> {
            try (HttpReply reply = requests.put(file, content)) {
                if (reply.status() / 100 != 2) {
                    throw reply.refusal();
                }
                return reply;
            }
        });
    }

    /** Asks for one byte, as a signed URL allows no HEAD. */
    private HttpReply probe(URI uri) throws IOException {
        try (HttpReply reply = requests.get(uri, Map.of("Range", "bytes=0-0"))) {
            if (!Set.of(200, 206, HttpReply.NO_SUCH_RANGE).contains(reply.status())) {
                throw reply.refusal();
            }
            return reply;
        }
    }

    private HttpReply retrying(Attempt attempt) throws IOException {
        for (Duration pause : PAUSES) {
            try {
                return attempt.make();
            } catch (Refusal e) {
                if (!e.mayPass() || e.retryAfter().compareTo(requests.timeout()) > 0) {
                    throw e;
                }
                pause(Collections.max(List.of(pause, e.retryAfter())));
            }
        }
        return attempt.make();
    }

    private void pause(Duration pause) throws InterruptedIOException {
        try {
            sleeper.sleep(pause);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("the thread was interrupted");
        }
    }

    interface Sleeper {
        void sleep(Duration pause) throws InterruptedException;
    }

    private interface Attempt {
        HttpReply make() throws IOException;
    }
}
