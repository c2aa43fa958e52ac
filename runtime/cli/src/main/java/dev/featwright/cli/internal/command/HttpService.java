package dev.featwright.cli.internal.command;

import dev.featwright.cli.internal.Refusal;
import dev.featwright.cli.internal.print.JsonText;
import dev.featwright.server.FeatureServer;
import dev.featwright.server.ServedSet;
import dev.featwright.server.Serving;
import java.util.List;
import java.util.Optional;

/** The work of {@code serve}. Loaded only then, as its artifact is optional. */
record HttpService(ServeCommand command) {

    private static final String TOKEN = "FEATWRIGHT_TOKEN";

    Result serveUntilStopped(List<Setup> setups, Invocation invocation) {
        Log log = invocation.startLog();
        invocation.atEnd(log.hearLibraries());
        FeatureServer server = start(setups, invocation.variable(TOKEN));
        try {
            log.tell("started", new Result("Listens on " + server.uri(), JsonText.object("uri", server.uri())));
            StopOptions.waitWhile(() -> true);
        } finally {
            server.stop(command.patience());
        }
        return Log.stopped(new Result("", JsonText.object()));
    }

    private FeatureServer start(List<Setup> setups, Optional<String> token) {
        try {
            Serving serving =
                    withOptions(Serving.of(setups.stream().map(this::served).toList()), command.http);
            return token.map(serving::token).orElse(serving).start();
        } catch (IllegalArgumentException e) {
            String message = String.valueOf(e.getMessage());
            throw Refusal.usage(
                    message.contains(" token") ? message + " The token is read from " + TOKEN + "." : message);
        }
    }

    private ServedSet served(Setup setup) {
        ServedSet set = ServedSet.of(setup.pipeline()).json(command.events::applyTo);
        return command.ingests(setup) ? set.ingesting(ingestion -> Feed.batched(ingestion, command.ingest)) : set;
    }

    private static Serving withOptions(Serving plain, HttpOptions http) {
        Serving serving = http.host == null ? plain : plain.host(http.host);
        serving = http.port == null ? serving : serving.port(http.port);
        serving = http.maxBodyBytes == null ? serving : serving.maxBodyBytes(http.maxBodyBytes);
        serving = http.maxKeys == null ? serving : serving.maxKeys(http.maxKeys);
        serving = http.maxConnections == null ? serving : serving.maxConnections(http.maxConnections);
        serving = http.timeout == null ? serving : serving.timeout(http.timeout);
        if (http.certificates != null && http.key != null) {
            return serving.tls(http.certificates, http.key);
        } else if (http.certificates != null || http.key != null) {
            throw Refusal.usage("HTTPS needs both --tls-cert and --tls-key.");
        }
        return serving;
    }
}
