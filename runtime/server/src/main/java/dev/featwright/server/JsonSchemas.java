package dev.featwright.server;

import dev.featwright.files.internal.json.JsonValues;
import dev.featwright.runtime.FeatureSetDefinition;
import dev.featwright.runtime.data.Column;
import dev.featwright.runtime.data.Schema;
import io.vertx.core.json.JsonArray;
import io.vertx.core.json.JsonObject;
import java.util.List;
import java.util.UUID;

/** Describes columns and objects in JSON Schema. */
final class JsonSchemas {

    private JsonSchemas() {}

    /** A set's stored or computed row. Every served column is present, and only features can be null. */
    static JsonObject features(FeatureSetDefinition<?, ?, ?> definition) {
        List<String> names = JsonValues.names(definition);
        int firstFeature = names.size() - definition.features().size();
        JsonObject properties = new JsonObject();
        for (int at : definition.onlineView().positions()) {
            JsonObject value = value(definition.columns().column(at));
            properties.put(names.get(at), at < firstFeature ? value : orNull(value));
        }
        return described(object(properties), definition.description());
    }

    static JsonObject key(Schema key) {
        JsonObject properties = new JsonObject();
        key.columns().forEach(column -> properties.put(column.name(), value(column)));
        return object(properties).put("additionalProperties", false);
    }

    /** A posted row or event. The definition does not say which components take null. */
    static JsonObject row(Schema inputs) {
        JsonObject properties = new JsonObject();
        inputs.columns().forEach(column -> properties.put(column.source(), orNull(value(column))));
        return type("object").put("properties", properties);
    }

    static JsonObject value(Column column) {
        JsonObject schema = switch (column.type()) {
            case BOOLEAN -> type("boolean");
            case BYTE, SHORT, INT -> type("integer", "int32");
            case LONG -> type("integer", "int64");
            case FLOAT -> type("number", "float");
            case DOUBLE -> type("number", "double");
            case DECIMAL -> type("number", "decimal");
            case TEXT -> type("string");
            case UUID -> type("string", "uuid");
            case BYTES -> type("string", "byte");
            case DATE -> type("string", "date");
            case TIME -> type("string", "time-local");
            case DATE_TIME -> type("string", "date-time-local");
            case INSTANT -> type("string", "date-time");
            case DURATION -> type("string", "duration");
            case FLOAT_ARRAY -> array(element("float"));
            case DOUBLE_ARRAY -> array(element("double"));
        };
        return described(schema, column.description());
    }

    /** An object that has all these properties. */
    static JsonObject object(JsonObject properties) {
        return type("object").put("properties", properties).put("required", List.copyOf(properties.fieldNames()));
    }

    static JsonObject array(JsonObject items) {
        return type("array").put("items", items);
    }

    static JsonObject oneOf(JsonObject first, JsonObject second) {
        return JsonObject.of("oneOf", JsonArray.of(first, second));
    }

    static JsonObject words(List<String> words) {
        return type("string").put("enum", words);
    }

    static JsonObject type(String type) {
        return JsonObject.of("type", type);
    }

    private static JsonObject type(String type, String format) {
        return type(type).put("format", format);
    }

    private static JsonObject element(String format) {
        return oneOf(type("number", format), words(List.of("NaN", "Infinity", "-Infinity")));
    }

    private static JsonObject orNull(JsonObject schema) {
        return schema.put("type", List.of(schema.getString("type"), "null"));
    }

    private static JsonObject described(JsonObject schema, String description) {
        return description.isEmpty() ? schema : schema.put("description", description);
    }
}
