package dev.featwright.runtime.internal.call;

import dev.featwright.runtime.Stage;
import dev.featwright.runtime.internal.books.Logic;
import dev.featwright.runtime.internal.connect.Connector;
import dev.featwright.runtime.internal.connect.Spare;
import dev.featwright.runtime.internal.db.Home;
import dev.featwright.runtime.internal.db.Scopes;
import dev.featwright.runtime.internal.db.Session;
import dev.featwright.runtime.internal.plan.Placement;
import dev.featwright.runtime.internal.row.Layout;
import java.sql.SQLException;
import java.util.Optional;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One call's session, with the table that it works on and the record of what it does. */
public record Context(
        Session session, Placement placement, Recorder recorder, Connector connector, Connector.Request request) {

    private static final Logger LOG = LoggerFactory.getLogger(Context.class);

    @FunctionalInterface
    public interface Work<T> {
        T apply(Context context) throws SQLException, InterruptedException;
    }

    @FunctionalInterface
    public interface Writing {
        void run(Context context) throws SQLException, InterruptedException;
    }

    public static <T> T read(Job<?, ?, ?> job, Work<T> work) {
        return read(job, false, work);
    }

    /** Reads on the session that a run would get, since whose transaction it is decides what a run may do. */
    public static <T> T rehearse(Job<?, ?, ?> job, Work<T> work) {
        return read(job, true, work);
    }

    private static <T> T read(Job<?, ?, ?> job, boolean asWriter, Work<T> work) {
        Recorder recorder = new Recorder(job.options().table());
        try {
            return call(job, asWriter, () -> recorder, work);
        } catch (SQLException | InterruptedException | RuntimeException e) {
            throw Failures.toPublic(e, recorder);
        }
    }

    /** Once the work has made its last commit, nothing that follows can make it a failure. */
    public static void write(Job<?, ?, ?> job, Recorder recorder, Writing work) {
        write(job, () -> recorder, work);
    }

    /** The same for work that moves from one table to another. */
    public static void write(Job<?, ?, ?> job, Supplier<Recorder> current, Writing work) {
        try {
            call(job, true, current, context -> {
                work.run(context);
                return context;
            });
        } catch (SQLException | InterruptedException | RuntimeException e) {
            Recorder recorder = current.get();
            if (!recorder.isFinished()) {
                throw Failures.toPublic(e, recorder);
            }
            LOG.warn(
                    "The rows of {} are committed, but tidying up failed",
                    job.options().table(),
                    e);
        }
    }

    private static <T> T call(Job<?, ?, ?> job, boolean writes, Supplier<Recorder> current, Work<T> work)
            throws SQLException, InterruptedException {
        Connector.Request request = new Connector.Request(
                writes,
                job.options().dialect(),
                job.options().lockTimeout(),
                sql -> current.get().statement(sql));
        try (Session session = job.connector().open(request)) {
            return work.apply(of(job, current.get(), session, request));
        }
    }

    /** For another job on the same session. */
    public Context of(Job<?, ?, ?> job, Recorder own) {
        return of(job, own, session, request);
    }

    private static Context of(Job<?, ?, ?> job, Recorder recorder, Session session, Connector.Request request) {
        recorder.connected(session);
        recorder.enter(Stage.INSPECT);
        Placement placement = Placement.of(job.definition(), job.options().table(), session.backend());
        return new Context(session, placement, recorder, job.connector(), request);
    }

    public Context locatedAt(Home home) {
        return new Context(session, placement.locatedAt(home.table()), recorder, connector, request);
    }

    public Scopes scopes() {
        return session.backend().scopes();
    }

    public Layout layout() {
        return placement.layout();
    }

    public Logic logic() {
        return Logic.of(placement.definition(), placement.backend());
    }

    /** {@code beside} is a session of this call that is inside a scope, and idle. */
    public Optional<Spare> spare(Session beside, Spare.Opening opening) throws SQLException, InterruptedException {
        return connector.spare(beside, request, opening);
    }
}
