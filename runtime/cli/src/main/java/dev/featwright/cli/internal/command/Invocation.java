package dev.featwright.cli.internal.command;

import dev.featwright.cli.internal.Application;
import dev.featwright.cli.internal.db.Connections;
import dev.featwright.cli.internal.print.Passwords;
import dev.featwright.cli.internal.print.ProgressBar;
import dev.featwright.cli.internal.set.Sets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import javax.sql.DataSource;

/** What one command works with. */
final class Invocation {

    private final Application application;
    private final Passwords passwords;
    private final Log log;
    private final ProgressBar bar;
    private final Sets sets;
    private final List<String> warnings = new ArrayList<>();
    private final Deque<Runnable> closings = new ArrayDeque<>();
    private final List<Connections> databases = new CopyOnWriteArrayList<>();

    Invocation(Application application, Passwords passwords, boolean json) {
        this.application = application;
        this.passwords = passwords;
        this.log = new Log(application, passwords, json);
        this.bar = new ProgressBar(application.err(), application.terminal());
        this.sets = new Sets(application, this::warn);
    }

    Application application() {
        return application;
    }

    ProgressBar bar() {
        return bar;
    }

    Sets sets() {
        return sets;
    }

    /** A variable that is set and not empty. */
    Optional<String> variable(String name) {
        return Optional.ofNullable(application.environment().get(name)).filter(value -> !value.isEmpty());
    }

    /** Connections whose statements a stop cancels. */
    DataSource cancellable(Connections.Opener opener) {
        Connections opened = new Connections(opener);
        databases.add(opened);
        return opened;
    }

    void cancelStatements() {
        databases.forEach(Connections::cancelStatements);
    }

    /** It is printed at the end, where it does not break the progress bar. */
    synchronized void warn(String message) {
        warnings.add(passwords.hideIn(message));
    }

    synchronized List<String> warnings() {
        return List.copyOf(warnings);
    }

    /** For a command that goes on: the log takes the place of the bar, and has the warnings so far. */
    synchronized Log startLog() {
        bar.end();
        warnings.forEach(log::warn);
        warnings.clear();
        return log;
    }

    void atEnd(Runnable closing) {
        closings.push(closing);
    }

    /** Runs the command, and then closes what it has opened, the latest first. */
    Result run(Action action) {
        try {
            return action.run(this);
        } finally {
            closings.forEach(Runnable::run);
        }
    }

    void close() {
        bar.end();
        sets.close();
    }
}
