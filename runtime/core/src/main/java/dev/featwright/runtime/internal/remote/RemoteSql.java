package dev.featwright.runtime.internal.remote;

import dev.featwright.runtime.internal.sql.FixedSql;
import dev.featwright.runtime.internal.sql.Placeholders;
import dev.featwright.runtime.internal.sql.SourceSql;
import dev.featwright.runtime.internal.sql.Sql;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The statements around a source in another database. Not every database takes AS before an alias, or LIMIT. */
public enum RemoteSql implements FixedSql {
    TABLE("SELECT * FROM {source}"),
    COLUMNS("SELECT * FROM {source} s WHERE 1 = 0"),
    ROWS("SELECT {inputs} FROM {source} s"),
    SOME_ROWS("SELECT {inputs} FROM {source} s\nWHERE {condition}");

    private final String text;

    RemoteSql(String text) {
        this.text = text;
    }

    @Override
    public String text() {
        return text;
    }

    public static Sql select(String inputs, SourceSql source, List<Sql> conditions) {
        Sql all = Terms.join(conditions, " AND ");
        Map<String, String> values = Map.of("inputs", inputs, "source", source.relation(), "condition", all.text());
        List<@Nullable Object> parameters = new ArrayList<>(source.parameters());
        parameters.addAll(all.parameters());
        return new Sql(Placeholders.fill((conditions.isEmpty() ? ROWS : SOME_ROWS).text, values), parameters);
    }
}
