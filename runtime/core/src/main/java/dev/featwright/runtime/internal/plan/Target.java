package dev.featwright.runtime.internal.plan;

import dev.featwright.runtime.Dialect;
import dev.featwright.runtime.FeatureSetDefinition;
import dev.featwright.runtime.Stage;
import dev.featwright.runtime.internal.Failure;
import dev.featwright.runtime.internal.books.Shelf;
import dev.featwright.runtime.internal.db.Backend;
import dev.featwright.runtime.internal.row.Layout;
import dev.featwright.runtime.internal.sql.Syntax;
import dev.featwright.runtime.internal.sql.TableName;
import dev.featwright.runtime.internal.sql.TableSql;
import dev.featwright.runtime.spi.SqlTemplates;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A feature set, on one table of one kind of database.
 *
 * @param events the table of events taken, for a set that has {@code eventId}
 */
public record Target(FeatureSetDefinition<?, ?, ?> definition, Table table, Optional<Table> events, Shelf shelf) {

    public static Target of(FeatureSetDefinition<?, ?, ?> definition, String table, Backend backend) {
        Dialect dialect = backend.dialect();
        List<SqlTemplates> templates = definition.sql(dialect);
        if (templates.isEmpty()) {
            throw new Failure(
                    Stage.PLAN,
                    definition.rowType().getSimpleName() + " was compiled without SQL for " + dialect.product()
                            + ". Add " + Syntax.lowerCase(dialect.name()) + " to -Afeatwright.dialects.");
        }
        TableName name = TableName.ofFeatureTable(table, backend.syntax());
        Layout layout = definition.layout();
        Table features = new Table(
                new TableSql(templates.get(0), name, backend.syntax()),
                layout.stored,
                layout.identity,
                definition.indexes());
        return new Target(definition, features, Optional.empty(), new Shelf(name, backend)).locatedAt(name);
    }

    /** The same, with its bookkeeping in the schema that the table was found in. */
    public Target locatedAt(TableName home) {
        Shelf located = new Shelf(home, backend());
        Optional<Table> taken = definition.sql(backend().dialect()).stream()
                .skip(1)
                .findFirst()
                .map(templates -> {
                    TableName name =
                            home.sibling(home.sibling("featwright_events").derive(List.of(located.key())));
                    return new Table(
                            new TableSql(templates, name, syntax()),
                            layout().events,
                            layout().eventId,
                            List.of(layout().identity.names()));
                });
        return new Target(definition, table, taken, located);
    }

    public Backend backend() {
        return shelf.backend();
    }

    public Layout layout() {
        return definition.layout();
    }

    public TableSql sql() {
        return table.sql();
    }

    public TableName name() {
        return table.name();
    }

    public Syntax syntax() {
        return backend().syntax();
    }

    public String rowName() {
        return definition.rowType().getSimpleName();
    }

    public boolean isKeyed() {
        return layout().key.size() > 0;
    }

    /** For the placeholder {@code {events}}. */
    public Map<String, String> eventsPlaceholder() {
        return events.map(taken -> Map.of("events", syntax().quote(taken.name())))
                .orElse(Map.of());
    }
}
