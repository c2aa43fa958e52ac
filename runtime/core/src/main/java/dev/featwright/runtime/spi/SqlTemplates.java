package dev.featwright.runtime.spi;

import dev.featwright.runtime.Dialect;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/** A feature set's SQL for one dialect. */
public record SqlTemplates(Dialect dialect, Map<Template, String> templates) {

    public SqlTemplates {
        templates = Map.copyOf(templates);
    }

    /** With no template yet. */
    public static SqlTemplates of(Dialect dialect) {
        return new SqlTemplates(dialect, Map.of());
    }

    /** Adds a template. It comes in several parts where it is too long for one string constant. */
    public SqlTemplates with(Template template, String... parts) {
        Map<Template, String> more = new HashMap<>(templates);
        more.put(template, String.join("", parts).strip());
        return new SqlTemplates(dialect, more);
    }

    /** Whether the set has this statement on this dialect. */
    public boolean has(Template template) {
        return templates.containsKey(template);
    }

    /** The text of one that it has. */
    public String get(Template template) {
        return Objects.requireNonNull(templates.get(template), template.name());
    }
}
