package dev.featwright.cli.internal.command;

import dev.featwright.cli.internal.Refusal;
import dev.featwright.cli.internal.db.MissingFile;
import dev.featwright.cli.internal.set.NamedSet;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import javax.sql.DataSource;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        description = "Takes JSON events from Kafka or Kinesis into a table, until it is stopped.",
        footer = {
            "  featwright stream com.shop.Payment --kafka broker:9092 --topic payments --to redis",
            "  featwright stream Payment --kinesis payments --start-at 2024-05-31T18:00Z"
        })
final class StreamCommand extends Action {

    /** One for the batch at hand, and others for the targets and the bad events. */
    private static final int CONNECTIONS = 4;

    @Parameters(paramLabel = "SET", description = ONE_SET)
    String name = "";

    @ArgGroup(validate = false, exclusive = false, heading = "%nDatabase:%n")
    TableOptions table = new TableOptions();

    @ArgGroup(validate = false, exclusive = false, heading = "%nSource:%n")
    BrokerOptions broker = new BrokerOptions();

    @ArgGroup(validate = false, exclusive = false, heading = "%nTaking events:%n")
    IngestOptions ingest = new IngestOptions();

    @ArgGroup(validate = false, exclusive = false, heading = "%nReading events:%n")
    EventOptions events = new EventOptions();

    @ArgGroup(validate = false, exclusive = false, heading = "%nStopping:%n")
    StopOptions stopping = new StopOptions();

    @Override
    Result run(Invocation invocation) {
        broker.requireOne();
        Feed feed = Refusal.ifMisused(() -> broker.kinesis == null
                ? KafkaFeed.of(broker, invocation.application().environment())
                : KinesisFeed.of(broker.kinesis, broker));
        NamedSet set = invocation.sets().one(name);
        DataSource database = table.database.pool(invocation, MissingFile.CREATE, CONNECTIONS);
        List<Setup> setups = table.setUp(List.of(set), each -> each.computing(database));
        ingest.applyTo(setups, invocation);
        return feed.flowUntilStopped(setups.get(0).pipeline(), this, invocation);
    }

    @Override
    Duration patience() {
        return stopping.patience();
    }

    @Override
    String afterStop(Optional<Throwable> failure) {
        return "Stopped. The events that were not committed are left to the next start.";
    }
}
