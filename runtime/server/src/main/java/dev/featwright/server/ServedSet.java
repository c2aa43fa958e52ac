package dev.featwright.server;

import dev.featwright.files.JsonEvents;
import dev.featwright.runtime.FeatureSetDefinition;
import dev.featwright.runtime.Pipeline;
import dev.featwright.streams.Ingestion;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/** What a server offers of one feature set: its stored and computed features, and on request ingestion. Immutable. */
public final class ServedSet {

    private static final Pattern NAME = Pattern.compile("\\w[\\w-]*");

    private final Pipeline<?, ?, ?> pipeline;
    private final String name;
    private final JsonEvents json;
    private final Optional<UnaryOperator<Ingestion>> ingestion;

    private ServedSet(
            Pipeline<?, ?, ?> pipeline, String name, JsonEvents json, Optional<UnaryOperator<Ingestion>> ingestion) {
        this.pipeline = pipeline;
        this.name = name;
        this.json = json;
        this.ingestion = ingestion;
    }

    /** Several threads use the pipeline at once, so make it on a pool of connections. */
    public static ServedSet of(Pipeline<?, ?, ?> pipeline) {
        pipeline.workload().job().requireOwnConnections("A server");
        FeatureSetDefinition<?, ?, ?> definition = pipeline.definition();
        return new ServedSet(
                pipeline, definition.rowType().getSimpleName(), JsonEvents.of(definition.inputs()), Optional.empty());
    }

    /** Its name in requests. Default: the record's, such as {@code Order}. */
    public ServedSet named(String other) {
        return new ServedSet(pipeline, Objects.requireNonNull(other), json, ingestion);
    }

    /** Says how dates and numbers are spelled in posted rows and events, as in {@code json(rows -> rows.zone(paris))}. */
    public ServedSet json(UnaryOperator<JsonEvents> options) {
        return new ServedSet(pipeline, name, Objects.requireNonNull(options.apply(json)), ingestion);
    }

    /** Also takes events, which write to the table. */
    public ServedSet ingesting() {
        return ingesting(UnaryOperator.identity());
    }

    /** The same with options, such as an error stream. */
    public ServedSet ingesting(UnaryOperator<Ingestion> options) {
        return new ServedSet(pipeline, name, json, Optional.of(options));
    }

    /** Its name in requests. */
    public String name() {
        return name;
    }

    Pipeline<?, ?, ?> pipeline() {
        return pipeline;
    }

    JsonEvents reader() {
        return json;
    }

    Optional<Ingestion> ingestion() {
        return ingestion.map(options -> options.apply(Ingestion.into(pipeline).json(plain -> json)));
    }

    void requireUsable() {
        if (!NAME.matcher(name).matches()) {
            throw new IllegalArgumentException("A set cannot be served as \"" + name
                    + "\". Give it a name of ASCII letters, digits, _ and - with named(...).");
        }
    }
}
