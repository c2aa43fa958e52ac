package dev.featwright.conformance.faults;

import dev.featwright.conformance.support.Proxies;
import dev.featwright.runtime.FeatwrightException;
import dev.featwright.runtime.OnChange;
import dev.featwright.runtime.Pipeline;
import dev.featwright.runtime.RunReport;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;

/** A child process. It makes one run for each {@link Command} on its input, and ends when that input does. */
final class WorkerMain {
    static final String URL_VARIABLE = "WORKER_URL";
    static final String CLOSE_CONNECTIONS = "close";
    static final String READY = "ready";
    static final String SIGNAL = "signal";
    static final String CLOSED = "closed";
    static final String DONE = "done";
    static final String FAILED = "failed";

    private static final Set<Connection> OPEN = ConcurrentHashMap.newKeySet();

    private final Command command;
    private final AtomicInteger calls = new AtomicInteger();

    private WorkerMain(Command command) {
        this.command = command;
    }

    public static void main(String[] arguments) throws IOException, SQLException {
        // With the driver and Jdbi loaded, two workers that are told to start together do.
        Tallies.on(Proxies.dataSource(WorkerMain::connect), false);
        connect().close();
        System.out.println(READY);
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        for (String line = input.readLine(); line != null; line = input.readLine()) {
            if (line.equals(CLOSE_CONNECTIONS)) {
                closeConnections();
            } else {
                Thread run = new Thread(new WorkerMain(Command.parse(line))::run);
                run.setDaemon(true);
                run.start();
            }
        }
    }

    private static Connection connect() throws SQLException {
        return DriverManager.getConnection(System.getenv(URL_VARIABLE));
    }

    private static void closeConnections() throws SQLException {
        for (Connection connection : OPEN) {
            connection.close();
        }
        System.out.println(CLOSED);
    }

    private void run() {
        OPEN.clear();
        Pipeline<?, ?, ?> pipeline = Tallies.on(Proxies.dataSource(() -> watch(connect())), command.richer())
                .onChange(OnChange.REVERT)
                .chunkSize(command.chunkSize())
                .listener(chunk -> awaitDeathAt(Command.Signal.AFTER_FIRST_CHUNK));
        try {
            RunReport report =
                    (command.commitEvery() > 0 ? pipeline.commitEvery(command.commitEvery()) : pipeline).run();
            System.out.println(DONE + " calls=" + calls + " fetched=" + report.fetched() + " created="
                    + report.tableCreated() + " added=" + report.columnsAdded());
        } catch (FeatwrightException e) {
            System.out.println(FAILED + " " + e.stage() + " " + e.getMessage().replace('\n', ' '));
        } catch (RuntimeException | Error e) {
            System.out.println("crashed " + e.toString().replace('\n', ' '));
        }
    }

    private Connection watch(Connection connection) {
        OPEN.add(connection);
        return Proxies.around(Connection.class, connection, (method, arguments, original) -> {
            boolean counts = method.equals("commit") || method.endsWith("Statement");
            if (counts && calls.incrementAndGet() == command.call() && command.signal() == Command.Signal.AT_CALL) {
                System.out.println(SIGNAL);
            }
            Object result = original.call();
            if (method.equals("commit")) {
                awaitDeathAt(Command.Signal.AFTER_COMMIT);
            }
            return result;
        });
    }

    private void awaitDeathAt(Command.Signal moment) {
        if (command.signal() == moment) {
            System.out.println(SIGNAL);
            while (true) {
                LockSupport.park();
            }
        }
    }
}
