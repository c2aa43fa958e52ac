package dev.featwright.contract;

import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Stands between a client and a server on 127.0.0.1, and drops a connection in the middle of a reply. */
public final class CuttingProxy implements AutoCloseable {

    /** How a connection ends. */
    public enum Cut {
        /** Looks like the orderly end of the stream. */
        CLOSE,
        RESET
    }

    private final InetAddress loopback = InetAddress.getByAddress(new byte[] {127, 0, 0, 1});
    private final ServerSocket listener = new ServerSocket(0, 50, loopback);
    private final Set<Socket> sockets = ConcurrentHashMap.newKeySet();
    private final int serverPort;

    private long received;
    private long limit = Long.MAX_VALUE;
    private Cut cut = Cut.CLOSE;
    private boolean staysDown;
    private boolean hasCut;
    private Runnable onCut = () -> {};
    private volatile long uploadLimit = Long.MAX_VALUE;

    /** Listens on a free port, and passes each connection on to the server's. */
    public CuttingProxy(int serverPort) throws IOException {
        this.serverPort = serverPort;
        start(this::accept);
    }

    /** The port for clients. */
    public int port() {
        return listener.getLocalPort();
    }

    /** The bytes that clients have had from the server, over all connections. */
    public synchronized long received() {
        return received;
    }

    /**
     * Drops the connection that passes so many more bytes. It does so after a line break where one is near, as a reader
     * of lines then sees nothing amiss.
     *
     * @param staysDown whether every later reply is dropped too
     */
    public synchronized void cutAfter(long bytes, Cut cut, boolean staysDown) {
        this.limit = received + bytes;
        this.cut = cut;
        this.staysDown = staysDown;
        this.hasCut = false;
    }

    /** Runs before the client learns of the cut. */
    public synchronized void onCut(Runnable action) {
        onCut = action;
    }

    /** Drops every connection once its client has sent so many bytes. */
    public void cutUploadsAfter(long bytes) {
        uploadLimit = bytes;
    }

    /** Whether a reply was dropped since the last {@link #cutAfter}. */
    public synchronized boolean hasCut() {
        return hasCut;
    }

    /** Lets everything pass again. */
    public synchronized void mend() {
        limit = Long.MAX_VALUE;
        uploadLimit = Long.MAX_VALUE;
    }

    @Override
    public void close() throws IOException {
        listener.close();
        for (Socket socket : sockets) {
            socket.close();
        }
    }

    private void accept() throws IOException {
        while (true) {
            Socket client = track(listener.accept());
            Socket server = track(new Socket(loopback, serverPort));
            start(() -> request(client, server));
            start(() -> reply(server, client));
        }
    }

    private void request(Socket client, Socket server) throws IOException {
        try (server) {
            InputStream requests = client.getInputStream();
            byte[] buffer = new byte[1 << 14];
            long sent = 0;
            for (int count = requests.read(buffer); count > 0; count = requests.read(buffer)) {
                sent += count;
                if (sent > uploadLimit) {
                    return;
                }
                server.getOutputStream().write(buffer, 0, count);
            }
        }
    }

    private void reply(Socket server, Socket client) throws IOException {
        try (server;
                client) {
            InputStream replies = server.getInputStream();
            byte[] buffer = new byte[1 << 14];
            for (int count = replies.read(buffer); count > 0; count = replies.read(buffer)) {
                int passed = admit(buffer, count);
                client.getOutputStream().write(buffer, 0, passed);
                if (passed < count) {
                    client.setSoLinger(resets(), 0);
                    return;
                }
            }
        }
    }

    /** How many of these bytes may pass. */
    private synchronized int admit(byte[] bytes, int count) {
        int passed = (int) Math.max(0, Math.min(count, limit - received));
        if (passed < count) {
            for (int at = passed; at > 0; at--) {
                if (bytes[at - 1] == '\n') {
                    passed = at;
                    break;
                }
            }
            hasCut = true;
            onCut.run();
            limit = staysDown ? 0 : Long.MAX_VALUE;
        }
        received += passed;
        return passed;
    }

    private synchronized boolean resets() {
        return cut == Cut.RESET;
    }

    private Socket track(Socket socket) throws IOException {
        sockets.add(socket);
        socket.setTcpNoDelay(true);
        return socket;
    }

    private interface Work {
        void run() throws IOException;
    }

    private static void start(Work work) {
        Thread thread = new Thread(
                () -> {
                    try {
                        work.run();
                    } catch (IOException closed) {
                        // One side has gone, which ends the work.
                    }
                },
                "cutting proxy");
        thread.setDaemon(true);
        thread.start();
    }
}
