package dev.featwright.spark.internal.job;

import dev.featwright.runtime.FeatwrightException;
import dev.featwright.runtime.TransferException;
import dev.featwright.runtime.internal.GeneratedSet;
import dev.featwright.runtime.internal.connect.Secrets;
import dev.featwright.spark.internal.set.SetHandle;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import picocli.CommandLine;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** One run of one set. Its status is 0 for success, 1 for a failure, and 2 for wrong arguments. */
@Command(name = "spark-submit ... JAR", description = "Keeps one feature table, on Spark.", sortOptions = false)
public final class JobCommand implements Callable<Integer> {

    /** The end of a name that stands for a secret. One that only starts so, as {@code token_count} does, is a column's. */
    private static final String SECRET_NAME = "(?:pass(?:word|wd|phrase)|pwd|secret|token|credentials"
            + "|(?:secret|api|private|access|account)[._-]?key)(?:[._-]?(?:value|string)|\\d*)";

    private static final Pattern SECRET = Pattern.compile(
            String.join(
                    "|",
                    SECRET_NAME + "=",
                    // As Spark SQL gives an option.
                    SECRET_NAME + "(?:['\"`]?\\s+|['\"]\\s*=\\s*)['\"][^'\"]",
                    "\\bpassword`?\\s*=\\s*['\"][^'\"]",
                    "//[^\\s/:@]+:[^\\s/@]+@",
                    // As Azure's settings end with the account, and as stores sign a location.
                    "azure\\.(?:account\\.(?:key|oauth2\\.client\\.secret)|sas)\\.[\\w.-]+=",
                    "[?&](?:sig|x-\\w+-signature)="),
            Pattern.CASE_INSENSITIVE);

    @Parameters(
            paramLabel = "SET",
            description = "The record's class, or the simple name of one that the jar registers.")
    private String name = "";

    @ArgGroup(multiplicity = "1")
    private Input input = new Input();

    @ArgGroup(multiplicity = "1")
    private Destination destination = new Destination();

    @Mixin
    private Flags flags = new Flags();

    @Option(names = "--help", usageHelp = true, description = "Prints this.")
    boolean help;

    private final List<SetHandle<?>> sets;
    private final Supplier<SparkSession> session;
    private final Map<String, String> environment;
    private final CommandLine line;

    public JobCommand(List<SetHandle<?>> sets, Supplier<SparkSession> session, Map<String, String> environment) {
        this.sets = sets;
        this.session = session;
        this.environment = environment;
        this.line = new CommandLine(this).setCaseInsensitiveEnumValuesAllowed(true);
    }

    public int execute(PrintWriter out, PrintWriter err, String... args) {
        // Before a session exists, whose pages and event log would show the arguments, and before a parser repeats one.
        if (Stream.of(args).anyMatch(SECRET.asPredicate())) {
            err.println("An argument holds a password or a token, which Spark would show in its pages and logs. "
                    + "Use FEATWRIGHT_PASSWORD or a file for the database, and Spark's own settings for a store.");
            return CommandLine.ExitCode.USAGE;
        }
        return line.setOut(out)
                .setErr(err)
                .setExecutionExceptionHandler((failure, command, parsed) -> {
                    boolean isOurs = failure instanceof FeatwrightException
                            || failure instanceof TransferException
                            || failure instanceof IllegalArgumentException;
                    err.println(isOurs ? failure.getMessage() : Secrets.redact(failure.toString()));
                    return CommandLine.ExitCode.SOFTWARE;
                })
                .execute(args);
    }

    @Override
    public Integer call() throws IOException, ReflectiveOperationException {
        SetHandle<?> set = flags.applyTo(find());
        Function<Dataset<Row>, Object> write = destination.writerOf(set, environment);
        line.getOut()
                .println(write.apply(
                        input.read(session.get(), set.definition().perRow().layout())));
        return CommandLine.ExitCode.OK;
    }

    private SetHandle<?> find() throws ReflectiveOperationException {
        for (SetHandle<?> set : sets) {
            Class<?> record = set.definition().rowType();
            if (record.getSimpleName().equals(name) || record.getName().equals(name)) {
                return set;
            }
        }
        ClassLoader jars = Thread.currentThread().getContextClassLoader();
        try {
            String generated = GeneratedSet.nameFor(Class.forName(name, false, jars));
            return SetHandle.of(new GeneratedSet(Class.forName(generated, false, jars)).definition());
        } catch (ClassNotFoundException e) {
            List<String> known = sets.stream()
                    .map(set -> set.definition().rowType().getSimpleName())
                    .toList();
            throw new CommandLine.ParameterException(
                    line,
                    "The jar has no feature set " + name + ". Name a record's class in full"
                            + (known.isEmpty() ? "." : ", or one of " + String.join(", ", known) + "."),
                    e);
        }
    }
}
