package dev.featwright.server;

import static dev.featwright.server.JsonSchemas.array;
import static dev.featwright.server.JsonSchemas.object;
import static dev.featwright.server.JsonSchemas.oneOf;
import static dev.featwright.server.JsonSchemas.type;
import static dev.featwright.server.JsonSchemas.words;

import dev.featwright.files.internal.text.Limits;
import dev.featwright.runtime.FeatureSetDefinition;
import io.vertx.core.json.JsonArray;
import io.vertx.core.json.JsonObject;
import java.util.List;
import java.util.stream.Stream;

/** Describes a server's paths in OpenAPI 3.1, with the types of each set's columns. */
final class OpenApi {

    private final JsonObject paths = new JsonObject();
    private final JsonObject schemas = new JsonObject();
    private final JsonObject keysBySet = new JsonObject();
    private final JsonObject rowsBySet = new JsonObject();
    private final JsonObject error;
    private final JsonObject receipt;

    private OpenApi() {
        JsonObject codes = words(Stream.of(Problem.values()).map(Problem::code).toList());
        error = named(
                "Error",
                object(JsonObject.of("error", object(JsonObject.of("code", codes, "message", type("string"))))));
        JsonObject rejected = object(JsonObject.of("index", type("integer"), "cause", type("string")));
        receipt = named("Receipt", object(JsonObject.of("accepted", type("integer"), "rejected", array(rejected))));
    }

    static JsonObject of(List<OpenSet> sets, Serving settings) {
        OpenApi api = new OpenApi();
        sets.forEach(api::describe);
        api.describeLookup(settings.maxKeys);
        api.describeServer();
        JsonObject components = JsonObject.of("schemas", api.schemas);
        JsonObject info = JsonObject.of(
                "title", "Featwright",
                "version", "1",
                "description",
                        "Bodies are JSON in UTF-8, within " + Limits.spell(settings.maxBodyBytes, "bytes") + ".");
        JsonObject document =
                JsonObject.of("openapi", "3.1.0", "info", info, "paths", api.paths, "components", components);
        if (settings.token.isPresent()) {
            components.put(
                    "securitySchemes", JsonObject.of("token", JsonObject.of("type", "http", "scheme", "bearer")));
            document.put("security", JsonArray.of(JsonObject.of("token", JsonArray.of())));
        }
        return document;
    }

    private void describe(OpenSet set) {
        FeatureSetDefinition<?, ?, ?> definition = set.definition();
        String name = set.name();
        JsonObject features = named(name + "Features", JsonSchemas.features(definition));
        JsonObject row = named(name + "Row", JsonSchemas.row(definition.inputs()));
        if (set.table().isPresent()) {
            keysBySet.put(name, array(named(name + "Key", JsonSchemas.key(definition.key()))));
            rowsBySet.put(name, array(oneOf(features, type("null"))));
            JsonArray key = new JsonArray();
            definition
                    .key()
                    .columns()
                    .forEach(column -> key.add(JsonObject.of(
                            "name",
                            column.name(),
                            "in",
                            "query",
                            "required",
                            true,
                            "schema",
                            JsonSchemas.value(column))));
            JsonObject responses = JsonObject.of(
                    "200", response("The key's row, or with an eventTime its latest.", features),
                    "404", response("The key has no row.", error));
            add("get", set.path("features"), "find" + name, "Stored features of one key", responses)
                    .put("parameters", key);
        }
        if (set.computes()) {
            JsonObject responses = JsonObject.of(
                    "200", response("The row's features, before any merge. Nothing is stored.", features),
                    "422", response("The row does not fit the record, or a feature threw.", error));
            add("post", set.path("compute"), "compute" + name, "Features of a posted row", responses)
                    .put("requestBody", body(content(Answer.JSON, row)));
        }
        if (set.intake().isPresent()) {
            JsonObject responses = JsonObject.of(
                    "200", response("All events are committed.", receipt),
                    "207", response("Some events are committed, and the others are in the error stream.", receipt),
                    "422", response("All events are in the error stream.", receipt));
            JsonObject events = content(Answer.JSON, oneOf(array(row).put("maxItems", JsonBody.MAX_EVENTS), row))
                    .mergeIn(content(Bodies.JSON_LINES, type("string")));
            add("post", set.path("events"), "ingest" + name, "Takes events, and answers after their commit", responses)
                    .put("requestBody", body(events));
        }
    }

    private void describeLookup(int maxKeys) {
        JsonObject keys = type("object").put("properties", keysBySet).put("additionalProperties", false);
        JsonObject rows = named("Found", type("object").put("properties", rowsBySet));
        JsonObject responses = JsonObject.of("200", response("A row or null for each key, in their order.", rows));
        add(
                        "post",
                        Routes.LOOKUP,
                        "lookUp",
                        "Stored features of several sets, within " + Limits.spell(maxKeys, "keys"),
                        responses)
                .put("requestBody", body(content(Answer.JSON, named("Wanted", keys))));
    }

    private void describeServer() {
        JsonObject health = object(JsonObject.of("status", words(List.of("up", "lagging", "down"))));
        JsonObject bySet = type("object").put("additionalProperties", type("string"));
        health.getJsonObject("properties").put("causes", bySet).put("lagging", bySet);
        JsonObject state = named("Health", health);
        JsonObject states = JsonObject.of("200", response("Up.", state), "503", response("Down.", state));
        add("get", Routes.HEALTH, "health", "Whether each table can be read, and each flow takes events", states)
                .put("security", JsonArray.of());
        add("get", Routes.LIVE, "live", "Whether the server runs, and no flow has ended", states)
                .put("security", JsonArray.of());
        JsonObject text = JsonObject.of(
                "description", "Prometheus's text format.", "content", content("text/plain", type("string")));
        add("get", Routes.METRICS, "metrics", "Metrics", JsonObject.of("200", text));
        add(
                "get",
                Routes.OPEN_API,
                "openApi",
                "This description",
                JsonObject.of("200", response("OpenAPI 3.1.", type("object"))));
    }

    private JsonObject add(String method, String path, String id, String summary, JsonObject responses) {
        JsonObject operation = JsonObject.of(
                "operationId", id,
                "summary", summary,
                "responses", responses.copy().put("default", response("The request was not served.", error)));
        paths.put(path, JsonObject.of(method, operation));
        return operation;
    }

    private JsonObject named(String name, JsonObject schema) {
        schemas.put(name, schema);
        return JsonObject.of("$ref", "#/components/schemas/" + name);
    }

    private static JsonObject response(String description, JsonObject schema) {
        return JsonObject.of("description", description, "content", content(Answer.JSON, schema));
    }

    private static JsonObject body(JsonObject content) {
        return JsonObject.of("required", true, "content", content);
    }

    private static JsonObject content(String mediaType, JsonObject schema) {
        return JsonObject.of(mediaType, JsonObject.of("schema", schema));
    }
}
