package dev.featwright.processor.read;

import dev.featwright.processor.model.Dialect;
import dev.featwright.processor.model.Field;
import dev.featwright.processor.model.SetModel;
import dev.featwright.processor.model.TableModel;
import dev.featwright.processor.read.query.Relation;
import dev.featwright.processor.sql.SqlRenderer;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import javax.lang.model.element.TypeElement;

/** Where the schema's scripts make the feature table, reports the columns that they lack, with the DDL to add. */
record MigrationCheck(TypeElement record, SetModel set, Settings settings, Findings findings) {

    void run() {
        settings.tables()
                .find(set.table().toLowerCase(Locale.ROOT))
                .filter(table -> table.complete() && table.guesses().isEmpty() && !findings.hasErrors())
                .ifPresent(this::check);
    }

    private void check(Relation migrated) {
        TableModel table = set.featureTable();
        List<Field> missing = table.values().stream()
                .filter(field -> migrated.find(field.column()).isEmpty())
                .toList();
        if (!missing.isEmpty()) {
            findings.add(
                    Problem.MISSING_MIGRATION,
                    Position.of(record),
                    set.table(),
                    Names.list(missing.stream().map(Field::column).toList()),
                    settings.dialects().stream()
                            .map(dialect -> script(missing, dialect))
                            .collect(Collectors.joining(" ")));
        }
    }

    private String script(List<Field> missing, Dialect dialect) {
        return missing.stream()
                .map(field -> SqlRenderer.addColumn(set.table(), field, dialect) + ";")
                .collect(Collectors.joining(" ", "On " + dialect.product() + ": ", ""));
    }
}
