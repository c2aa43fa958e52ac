package dev.featwright.files.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.featwright.files.internal.store.Uris;
import java.io.IOException;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.net.URI;
import java.net.URL;
import java.net.URLDecoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Base64;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** Sends requests by {@link HttpURLConnection}, since Java 17's other client waits for ever on a body that stalls. */
record HttpRequests(Map<String, String> headers, Duration timeout) {

    private static final Set<Integer> REDIRECTS = Set.of(301, 302, 303, 307, 308);
    private static final int MOST_REDIRECTS = 10;

    /** Follows redirects itself, so that credentials go to their own server alone. */
    HttpReply get(URI uri, Map<String, String> extra) throws IOException {
        URL start = url(uri);
        URL url = start;
        for (int hops = 0; hops <= MOST_REDIRECTS; hops++) {
            Map<String, String> sent = new HashMap<>(extra);
            if (origin(url).equalsIgnoreCase(origin(start))) {
                sent.putAll(credentials(uri));
            }
            HttpReply reply = send(url, sent, connection -> {});
            if (!REDIRECTS.contains(reply.status())) {
                return reply;
            }
            try (reply) {
                url = redirect(url, reply.header("Location"));
            }
        }
        throw new IOException("it is redirected more than " + MOST_REDIRECTS + " times");
    }

    HttpReply put(URI uri, Path content) throws IOException {
        return send(url(uri), credentials(uri), connection -> {
            connection.setRequestMethod("PUT");
            connection.setDoOutput(true);
            connection.setFixedLengthStreamingMode(Files.size(content));
            try (OutputStream out = connection.getOutputStream()) {
                Files.copy(content, out);
            }
        });
    }

    private HttpReply send(URL url, Map<String, String> sent, Body body) throws IOException {
        HttpURLConnection connection = (HttpURLConnection) url.openConnection();
        try {
            connection.setInstanceFollowRedirects(false);
            connection.setUseCaches(false);
            connection.setConnectTimeout((int) timeout.toMillis());
            connection.setReadTimeout((int) timeout.toMillis());
            connection.setRequestProperty("Accept", "*/*");
            // Without this, a server may choose any compression.
            connection.setRequestProperty("Accept-Encoding", "identity");
            sent.forEach(connection::setRequestProperty);
            body.write(connection);
            return new HttpReply(connection);
        } catch (IOException | IllegalArgumentException e) {
            connection.disconnect();
            throw Refusal.of(e);
        }
    }

    private Map<String, String> credentials(URI uri) {
        Map<String, String> all = new HashMap<>(headers);
        String user = Uris.userInfo(uri);
        if (!user.isEmpty()) {
            String pair = URLDecoder.decode((user.contains(":") ? user : user + ":").replace("+", "%2B"), UTF_8);
            all.put("Authorization", "Basic " + Base64.getEncoder().encodeToString(pair.getBytes(UTF_8)));
        }
        return all;
    }

    private static URL redirect(URL from, String location) throws IOException {
        URL to;
        try {
            to = new URL(from, location.replace(" ", "%20"));
        } catch (IOException e) {
            throw new IOException("it is redirected to something that is not a URL");
        }
        if (!to.getProtocol().equals("https") && !to.getProtocol().equals(from.getProtocol())) {
            throw new IOException("it is redirected from " + from.getProtocol() + ": to " + to.getProtocol() + ":");
        }
        return to;
    }

    private static URL url(URI uri) throws IOException {
        String query = uri.getRawQuery() == null ? "" : "?" + uri.getRawQuery();
        return Uris.lenient(uri.getScheme() + "://" + Uris.hostAndPort(uri) + uri.getRawPath() + query)
                .toURL();
    }

    private static String origin(URL url) {
        return url.getProtocol() + "://" + url.getHost() + ":"
                + (url.getPort() < 0 ? url.getDefaultPort() : url.getPort());
    }

    /** Without the headers, which hold credentials. */
    @Override
    public String toString() {
        return "HTTP requests";
    }

    private interface Body {
        void write(HttpURLConnection connection) throws IOException;
    }
}
