package dev.featwright.cli.internal.command;

import dev.featwright.cli.internal.OptionalPart;
import dev.featwright.cli.internal.Refusal;
import dev.featwright.cli.internal.Spelling;
import dev.featwright.cli.internal.db.MissingFile;
import dev.featwright.cli.internal.set.NamedSet;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import javax.sql.DataSource;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Serves features over HTTP, and takes events, until it is stopped.",
        footer = {
            "  featwright serve com.shop.Order com.shop.Payment --ingest Payment",
            "  FEATWRIGHT_TOKEN=$(cat token) featwright serve Order --host 0.0.0.0 --tls-cert cert.pem --tls-key key.pem"
        })
final class ServeCommand extends Action {

    private static final int CONNECTIONS_FOR_LOOKUPS = 4;
    private static final int CONNECTIONS_FOR_A_FLOW = 2;

    @Parameters(paramLabel = "SET", arity = "1..*", description = SETS)
    List<String> names = new ArrayList<>();

    @Option(
            names = "--ingest",
            paramLabel = "NAME",
            description = "This one of the sets also takes events. May be repeated.")
    List<String> ingesting = new ArrayList<>();

    @ArgGroup(validate = false, exclusive = false, heading = "%nDatabase:%n")
    TableOptions table = new TableOptions();

    @ArgGroup(validate = false, exclusive = false, heading = "%nHTTP:%n")
    HttpOptions http = new HttpOptions();

    @ArgGroup(validate = false, exclusive = false, heading = "%nTaking events:%n")
    IngestOptions ingest = new IngestOptions();

    @ArgGroup(validate = false, exclusive = false, heading = "%nReading events and posted rows:%n")
    EventOptions events = new EventOptions();

    @ArgGroup(validate = false, exclusive = false, heading = "%nStopping:%n")
    StopOptions stopping = new StopOptions();

    @Override
    Result run(Invocation invocation) {
        OptionalPart.SERVER.require();
        List<NamedSet> sets = invocation.sets().named(names);
        requireIngestingAmong(sets.stream().map(NamedSet::name).toList());
        DataSource database = table.database.pool(
                invocation,
                ingesting.isEmpty() ? MissingFile.REFUSE : MissingFile.CREATE,
                CONNECTIONS_FOR_LOOKUPS + CONNECTIONS_FOR_A_FLOW * ingesting.size());
        List<Setup> setups = table.setUp(sets, set -> set.computing(database));
        ingest.applyTo(setups.stream().filter(this::ingests).toList(), invocation);
        return new HttpService(this).serveUntilStopped(setups, invocation);
    }

    boolean ingests(Setup setup) {
        return ingesting.contains(setup.pipeline().definition().rowType().getSimpleName());
    }

    @Override
    Duration patience() {
        return stopping.patience();
    }

    private void requireIngestingAmong(List<String> served) {
        for (String name : ingesting) {
            if (!served.contains(name)) {
                throw Refusal.usage("--ingest " + name + " is none of the sets that are served."
                        + Spelling.choices("Sets", served));
            }
        }
        if (ingesting.isEmpty() && ingest.anyGiven()) {
            throw Refusal.usage("Options for taking events were given, and no set takes any. Name one with --ingest.");
        }
    }
}
