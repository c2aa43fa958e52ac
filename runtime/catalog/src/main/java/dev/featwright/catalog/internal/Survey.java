package dev.featwright.catalog.internal;

import dev.featwright.catalog.internal.lineage.Lineage;
import dev.featwright.catalog.internal.lineage.Lineages;
import dev.featwright.profile.Profile;
import dev.featwright.profile.Statistic;
import dev.featwright.profile.TableProfile;
import dev.featwright.runtime.FeatureSetDefinition;
import dev.featwright.runtime.FeatwrightException;
import dev.featwright.runtime.Pipeline;
import dev.featwright.runtime.QuarantinedRow;
import dev.featwright.runtime.Status;
import dev.featwright.runtime.internal.call.Failures;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** All that can be read of one set. A part that fails is noted and left empty, so that it costs no other part. */
final class Survey {

    private static final int QUARANTINED_ROWS = 100;

    record Problem(String summary, String cause) {}

    final List<Problem> problems = new ArrayList<>();
    final FeatureSetDefinition<?, ?, ?> definition;
    final Optional<List<Lineage>> lineage;
    final Optional<Status> status;
    final Optional<TableProfile> stored;

    /** The features of the source's rows, where there are no stored ones to describe. */
    final Optional<TableProfile> computed;

    final Optional<TableProfile> source;
    final List<QuarantinedRow> quarantine;

    Survey(Pipeline<?, ?, ?> pipeline, Disclosure disclosure) {
        Set<Statistic> wanted = disclosure.statistics();
        definition = pipeline.definition();
        lineage = attempt("The lineage", () -> Failures.translate(definition.table(), () -> Lineages.of(definition)));
        status = attempt("The table's state", pipeline::status);
        Optional<Status> readable = status.filter(any -> disclosure.readsRows());
        stored = readable.filter(Status::exists)
                .flatMap(any -> attempt("The stored rows", () -> Profile.ofTable(pipeline, wanted)));
        Optional<String> sourceName = readable.flatMap(Status::source);
        if (stored.isEmpty() && definition.isRowByRow()) {
            Optional<Profile> both =
                    sourceName.flatMap(any -> attempt("The source", () -> Profile.of(pipeline, wanted)));
            computed = both.map(Profile::features);
            source = both.map(Profile::source);
        } else {
            computed = Optional.empty();
            source = sourceName.flatMap(any -> attempt("The source", () -> Profile.ofSource(pipeline, wanted)));
        }
        quarantine = status.filter(state -> disclosure.showsRows() && state.quarantinedRows() > 0)
                .flatMap(any -> attempt("The quarantine", () -> firstQuarantined(pipeline)))
                .orElse(List.of());
    }

    String name() {
        return definition.rowType().getSimpleName();
    }

    String table() {
        return status.map(Status::table).orElse(definition.table());
    }

    Optional<TableProfile> features() {
        return stored.or(() -> computed);
    }

    private static List<QuarantinedRow> firstQuarantined(Pipeline<?, ?, ?> pipeline) {
        try (Stream<QuarantinedRow> rows = pipeline.quarantine()) {
            return rows.limit(QUARANTINED_ROWS).toList();
        }
    }

    private <T> Optional<T> attempt(String part, Supplier<T> read) {
        try {
            return Optional.of(read.get());
        } catch (FeatwrightException e) {
            // An interrupt asks for the whole page to stop.
            if (Thread.currentThread().isInterrupted()) {
                throw e;
            }
            problems.add(new Problem(part + " could not be read.", String.valueOf(e.getMessage())));
            return Optional.empty();
        }
    }
}
