package dev.featwright.cli;

import dev.featwright.cli.internal.Application;
import dev.featwright.cli.internal.command.Dispatcher;
import dev.featwright.cli.internal.print.Terminal;
import dev.featwright.runtime.Pipeline;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import javax.sql.DataSource;

/**
 * The command line. Start it with the application on the class path, or call it from the application's own
 * {@code main}, which can then supply a data source and collaborators. Immutable: each option returns a new one.
 */
public final class Main {

    private final Optional<DataSource> dataSource;
    private final Map<Class<?>, Function<DataSource, ? extends Pipeline<?, ?, ?>>> sets;
    private final Map<String, String> environment;

    private Main(
            Optional<DataSource> dataSource,
            Map<Class<?>, Function<DataSource, ? extends Pipeline<?, ?, ?>>> sets,
            Map<String, String> environment) {
        this.dataSource = dataSource;
        this.sets = Map.copyOf(sets);
        this.environment = Map.copyOf(environment);
    }

    /** Runs a command, and exits with its code. */
    public static void main(String[] args) {
        System.exit(create().execute(args));
    }

    /** A command line that reads the process's environment. */
    public static Main create() {
        return new Main(Optional.empty(), Map.of(), System.getenv());
    }

    /** The database of every command that has no {@code --url}. It is never closed. */
    public Main dataSource(DataSource database) {
        return new Main(Optional.of(database), sets, environment);
    }

    /**
     * Says how to make the pipeline of a record, with its collaborators and any options. That is done only when a
     * command names the record, and the command's flags are applied afterwards.
     */
    public <R> Main set(Class<R> record, Function<DataSource, Pipeline<R, ?, ?>> pipeline) {
        Map<Class<?>, Function<DataSource, ? extends Pipeline<?, ?, ?>>> more = new HashMap<>(sets);
        more.put(record, pipeline);
        return new Main(dataSource, more, environment);
    }

    /** The variables to read in place of the process's own, such as {@code FEATWRIGHT_PASSWORD} from a vault. */
    public Main environment(Map<String, String> variables) {
        return new Main(dataSource, sets, variables);
    }

    /**
     * Runs a command on the calling thread, and prints in UTF-8 to standard output and error. The JVM goes on.
     *
     * @return 0 if it is done, 1 if it failed, 2 for wrong usage
     */
    public int execute(String... args) {
        return execute(
                new PrintWriter(System.out, true, StandardCharsets.UTF_8),
                new PrintWriter(System.err, true, StandardCharsets.UTF_8),
                Terminal.isAttached(),
                args);
    }

    /** The same with other output, and no progress bar. */
    public int execute(PrintWriter out, PrintWriter err, String... args) {
        return execute(out, err, false, args);
    }

    private int execute(PrintWriter out, PrintWriter err, boolean terminal, String... args) {
        return new Dispatcher(new Application(dataSource, sets, environment, out, err, terminal), List.of(args))
                .execute();
    }
}
