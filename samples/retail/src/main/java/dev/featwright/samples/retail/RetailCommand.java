package dev.featwright.samples.retail;

import dev.featwright.runtime.FeatwrightException;
import dev.featwright.samples.retail.file.BadFileException;
import dev.featwright.samples.retail.file.DateOrder;
import dev.featwright.samples.retail.file.DecimalMark;
import dev.featwright.samples.retail.file.LineFile;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The sample's command line. */
@Command(
        name = "scripts/retail",
        description = "Computes features for a shop's invoice lines, in two runs, and prints their totals.",
        sortOptions = false,
        showDefaultValues = true)
public final class RetailCommand {

    @Parameters(
            arity = "0..1",
            paramLabel = "FILE",
            description = "Online Retail as CSV, plain or gzip. Without it, lines are generated.")
    @Nullable
    Path file;

    @Option(
            names = "--url",
            description =
                    "The JDBC URL of a database that lacks this sample's tables. Default: a temporary SQLite file.")
    @Nullable
    String url;

    @Option(names = "--date-order", description = "How the file means 01/02/2011: ${COMPLETION-CANDIDATES}.")
    @Nullable
    DateOrder dateOrder;

    @Option(names = "--decimal-mark", description = "The file's decimal mark: ${COMPLETION-CANDIDATES}.")
    @Nullable
    DecimalMark decimalMark;

    @Option(names = "--lines", description = "How many lines to generate.")
    int lines = 50_000;

    @Option(names = "--seed", description = "The seed of the generated lines.")
    long seed = 1;

    @Option(names = "--help", usageHelp = true, description = "Shows this help.")
    boolean help;

    public static void main(String[] args) {
        Charset console = Charset.defaultCharset();
        System.exit(run(new PrintWriter(System.out, true, console), new PrintWriter(System.err, true, console), args));
    }

    /** Returns the exit status. */
    static int run(PrintWriter out, PrintWriter err, String... args) {
        RetailCommand command = new RetailCommand();
        return new CommandLine(command)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setOut(out)
                .setErr(err)
                .setExecutionStrategy(parsed -> CommandLine.printHelpIfRequested(parsed) ? 0 : command.run(out, err))
                .execute(args);
    }

    private int run(PrintWriter out, PrintWriter err) {
        try {
            if (file == null) {
                tell(new GeneratedLines(seed, lines), out);
            } else {
                try (LineFile source = LineFile.read(file, dateOrder, decimalMark)) {
                    tell(source, out);
                }
            }
            return 0;
        } catch (BadFileException e) {
            err.println(file + ": " + e.getMessage());
        } catch (FeatwrightException | IOException e) {
            err.println(e.getMessage());
        } catch (JdbiException | SQLException e) {
            String message = String.valueOf((e.getCause() instanceof SQLException cause ? cause : e).getMessage());
            // A driver may quote the URL, and with it a password.
            err.println("Cannot load the lines: " + (url == null ? message : message.replace(url, "the URL")));
        }
        return 1;
    }

    private void tell(LineSource source, PrintWriter out) throws IOException, SQLException {
        if (url != null) {
            new RetailStory(Jdbi.create(url), out).tell(source);
            return;
        }
        Path database = Files.createTempFile("retail", ".db");
        try {
            new RetailStory(Jdbi.create("jdbc:sqlite:" + database), out).tell(source);
        } finally {
            Files.delete(database);
        }
    }
}
