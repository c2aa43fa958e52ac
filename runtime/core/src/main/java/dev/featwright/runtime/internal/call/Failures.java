package dev.featwright.runtime.internal.call;

import dev.featwright.runtime.FeatwrightException;
import dev.featwright.runtime.RunReport;
import dev.featwright.runtime.Stage;
import dev.featwright.runtime.SupersededException;
import dev.featwright.runtime.internal.Failure;
import dev.featwright.runtime.internal.connect.Secrets;
import dev.featwright.runtime.internal.row.BadRow;
import java.sql.SQLException;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The border at which every failure becomes a {@link FeatwrightException}. */
public final class Failures {

    private Failures() {}

    /** For work that is not a run, and so has nothing to report. */
    public static <T> T translate(String table, Supplier<T> work) {
        try {
            return work.get();
        } catch (Failure e) {
            throw toPublic(e, new Recorder(table));
        }
    }

    public static FeatwrightException toPublic(Exception e, Recorder recorder) {
        if (e instanceof InterruptedException) {
            Thread.currentThread().interrupt();
        }
        if (e instanceof BadRow) {
            recorder.rejectRow();
        }
        RunReport report = recorder.report();
        Failure failure = e instanceof Failure expected ? expected : unexpected(e, recorder.stage(), report.table());
        String message = Secrets.redactIfLogin(String.valueOf(failure.getMessage()));
        FeatwrightException thrown = failure instanceof Failure.Superseded
                ? new SupersededException(message, report)
                : new FeatwrightException(message, failure.stage(), report, failure.getCause());
        Stream.of(failure.getSuppressed()).forEach(thrown::addSuppressed);
        return thrown;
    }

    private static Failure unexpected(Exception e, Stage stage, String table) {
        if (e instanceof InterruptedException) {
            return new Failure(stage, "The work on " + table + " was interrupted.", e);
        }
        String action = switch (stage) {
            case CONNECT -> "connect to the database";
            case LOCK -> "lock " + table;
            case INSPECT, PLAN -> "inspect " + table;
            case DDL -> "change the schema of " + table;
            case FETCH -> "read rows for " + table;
            case COMPUTE -> "compute rows for " + table;
            case WRITE -> "write to " + table;
            case COMMIT -> "commit to " + table + ", which holds either all of these rows or none";
        };
        return new Failure(stage, "Could not " + action + ": " + (e instanceof SQLException ? e.getMessage() : e), e);
    }
}
