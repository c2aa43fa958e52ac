package dev.featwright.cli.internal.command;

import dev.featwright.cli.internal.Refusal;
import dev.featwright.cli.internal.print.JsonText;
import dev.featwright.runtime.Pipeline;
import dev.featwright.streams.ErrorStream;
import dev.featwright.streams.EventSource;
import dev.featwright.streams.Flow;
import dev.featwright.streams.Ingestion;
import java.util.Optional;

/** The work of {@code stream}. Loaded only then, as its artifact is optional. */
record Feed(EventSource source, Optional<ErrorStream> errors) {

    Result flowUntilStopped(Pipeline<?, ?, ?> pipeline, StreamCommand command, Invocation invocation) {
        Log log = invocation.startLog();
        Tally tally = new Tally();
        Ingestion plain = Ingestion.into(pipeline).listener(tally::add);
        Ingestion ingestion =
                Refusal.ifMisused(() -> batched(plain, command.ingest).json(command.events::applyTo));
        invocation.atEnd(log.hearLibraries());
        Flow flow = errors.map(ingestion::errorsTo).orElse(ingestion).start(source);
        try {
            log.tell("started", new Result("Reads " + source.name() + ".", JsonText.object("source", source.name())));
            StopOptions.waitWhile(() -> {
                tally.news().ifPresent(totals -> log.tell("progress", totals));
                return flow.isRunning();
            });
        } finally {
            flow.stop(command.patience());
        }
        return Log.stopped(tally.totals());
    }

    static Ingestion batched(Ingestion ingestion, IngestOptions options) {
        Ingestion sized = options.batchSize == null ? ingestion : ingestion.batchSize(options.batchSize);
        return options.batchTime == null ? sized : sized.batchTime(options.batchTime);
    }
}
