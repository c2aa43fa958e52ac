package dev.featwright.conformance.faults;

import dev.featwright.conformance.support.Db;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** A relay on the loopback interface to a test's database server, whose connections can be cut. */
final class Wire implements AutoCloseable {
    private final String url;
    private final URI server;
    private final ServerSocket entrance = new ServerSocket(0, 0, InetAddress.getByAddress(new byte[] {127, 0, 0, 1}));
    private final Set<Socket> sockets = ConcurrentHashMap.newKeySet();

    Wire(Db db) throws IOException {
        String direct = db.database().url();
        server = URI.create(direct.substring("jdbc:".length()).replaceFirst("\\?.*", ""));
        url = direct.replace("//" + server.getRawAuthority(), "//127.0.0.1:" + entrance.getLocalPort());
        int port = server.getPort() > 0 ? server.getPort() : db.pick(0, 5432, 3306);
        inBackground(() -> accept(port));
    }

    /** The database's URL, by way of this relay. */
    String url() {
        return url;
    }

    /** Drops every connection, with whatever is on its way. New ones can still be made. */
    void cut() {
        sockets.forEach(this::drop);
    }

    private void accept(int port) {
        try {
            while (true) {
                Socket client = entrance.accept();
                Socket database = new Socket(server.getHost(), port);
                sockets.addAll(List.of(client, database));
                inBackground(() -> relay(client, database));
                inBackground(() -> relay(database, client));
            }
        } catch (IOException closed) {
            cut();
        }
    }

    private void relay(Socket from, Socket to) {
        try (from;
                to) {
            to.setTcpNoDelay(true);
            from.getInputStream().transferTo(to.getOutputStream());
        } catch (IOException cut) {
            // Both ends are closed, which is how they learn of it.
        }
        sockets.remove(from);
    }

    private void drop(Socket socket) {
        try {
            socket.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void inBackground(Runnable work) {
        Thread thread = new Thread(work);
        thread.setDaemon(true);
        thread.start();
    }

    @Override
    public void close() throws IOException {
        entrance.close();
        cut();
    }
}
