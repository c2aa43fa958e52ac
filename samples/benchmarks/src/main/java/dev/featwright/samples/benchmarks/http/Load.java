package dev.featwright.samples.benchmarks.http;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.net.StandardSocketOptions;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.SocketChannel;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Keeps one request under way on each of some connections. It does next to nothing else, since a costly client would
 * hide the difference between two answers.
 */
final class Load implements AutoCloseable {

    private static final long PATIENCE_MILLIS = 60_000;
    private static final int LONGEST_ANSWER = 4_096;

    private static final class Line {
        final SocketChannel channel;
        final ByteBuffer answer = ByteBuffer.allocate(LONGEST_ANSWER);
        int request;

        Line(SocketChannel channel) {
            this.channel = channel;
        }
    }

    private final Selector selector = Selector.open();
    private final List<Line> lines = new ArrayList<>();

    Load(URI server, int connections) throws IOException {
        while (lines.size() < connections) {
            Line line = new Line(SocketChannel.open(new InetSocketAddress(server.getHost(), server.getPort())));
            lines.add(line);
            line.channel.setOption(StandardSocketOptions.TCP_NODELAY, true).configureBlocking(false);
            line.channel.register(selector, SelectionKey.OP_READ, line);
        }
    }

    static byte[] get(String path) {
        return ("GET " + path + " HTTP/1.1\r\nHost: localhost\r\n\r\n").getBytes(StandardCharsets.US_ASCII);
    }

    static String bodyOf(byte[] answer) {
        String text = new String(answer, StandardCharsets.UTF_8);
        if (!text.startsWith("HTTP/1.1 200 ")) {
            throw new IllegalStateException("The server answered " + text);
        }
        return text.substring(text.indexOf("\r\n\r\n") + 4);
    }

    /** Gives each request's answer, whose body must be a JSON object with no other inside. */
    byte[][] send(List<byte[]> requests) {
        byte[][] answers = new byte[requests.size()][];
        int sent = 0;
        try {
            for (; sent < Math.min(lines.size(), answers.length); sent++) {
                ask(lines.get(sent), requests, sent);
            }
            for (int received = 0;
                    received < answers.length;
                    selector.selectedKeys().clear()) {
                if (selector.select(PATIENCE_MILLIS) == 0) {
                    throw new IOException("The server has stopped answering.");
                }
                for (SelectionKey ready : selector.selectedKeys()) {
                    Line line = (Line) ready.attachment();
                    if (readsToTheEnd(line)) {
                        answers[line.request] = Arrays.copyOf(line.answer.array(), line.answer.position());
                        received++;
                        if (sent < answers.length) {
                            ask(line, requests, sent++);
                        }
                    }
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return answers;
    }

    private static void ask(Line line, List<byte[]> requests, int request) throws IOException {
        line.request = request;
        line.answer.clear();
        line.channel.write(ByteBuffer.wrap(requests.get(request)));
    }

    private static boolean readsToTheEnd(Line line) throws IOException {
        if (line.channel.read(line.answer) <= 0) {
            throw new IOException("The server has closed a connection, or its answer is too long.");
        }
        return line.answer.get(line.answer.position() - 1) == '}';
    }

    @Override
    public void close() throws IOException {
        for (Line line : lines) {
            line.channel.close();
        }
        selector.close();
    }
}
