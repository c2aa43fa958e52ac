package dev.featwright.expressions.sql;

import static dev.featwright.expressions.sql.FactsTable.PERIOD;

import dev.featwright.expressions.catalog.Catalog;
import dev.featwright.expressions.spec.FactSetSpec;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;

/** The entities and periods that get a row. In a dense set each also holds the newest period of the source. */
final class RowsTable {

    private static final String NEWEST = "newest_no";

    private final Syntax syntax;
    private final Table table;
    private final List<String> key;
    private final boolean dense;
    private final Optional<String> lastComplete;

    RowsTable(Catalog catalog, Steps steps, FactsTable facts, OptionalLong completeThrough) {
        syntax = steps.syntax();
        key = facts.key();
        dense = catalog.spec().dense();
        lastComplete = completeThrough.stream()
                .map(catalog.spec().periods()::lastCompleteThrough)
                .mapToObj(Long::toString)
                .findFirst();
        List<Table> reads = facts.checks();
        String query;
        if (dense) {
            Table spans = steps.work("spans");
            steps.create(spans, reads, spans(facts, catalog), key);
            reads = List.of(spans);
            query = syntax.everyPeriod(String.join(", ", Sql.with(key, NEWEST)), spans.sql());
        } else {
            query = "SELECT DISTINCT " + String.join(", ", identity()) + " FROM " + facts.checked();
        }
        table = steps.work("rows");
        steps.create(table, reads, query, identity());
    }

    Table table() {
        return table;
    }

    boolean isDense() {
        return dense;
    }

    List<String> key() {
        return key;
    }

    /** The columns that tell one row from another. */
    List<String> identity() {
        return Sql.with(key, PERIOD);
    }

    List<String> columns() {
        return dense ? Sql.with(identity(), NEWEST) : identity();
    }

    /** Only dense sets look forward, so only they ask. */
    String lastEnded(String alias) {
        String beforeNewest = Sql.plus(alias + "." + NEWEST, -1);
        return lastComplete.map(told -> syntax.greatest(beforeNewest, told)).orElse(beforeNewest);
    }

    /** A clause that leaves out the rows which only feed the windows of others, or nothing. */
    String onlyStored(String alias) {
        return dense ? "\nWHERE " + alias + "." + PERIOD + " <= " + alias + "." + NEWEST : "";
    }

    /** Periods past the newest that are known to be complete get rows too, so that their counts are 0 and not NULL. */
    private String spans(FactsTable facts, Catalog catalog) {
        String last = lastComplete
                .map(told -> syntax.greatest(NEWEST, syntax.least(told, Sql.plus(NEWEST, catalog.reachAhead()))))
                .orElse(NEWEST);
        return """
                SELECT %1$s, first_no, %2$s AS last_no, %3$s
                FROM (SELECT %1$s, MIN(%4$s) AS first_no FROM %6$s GROUP BY %1$s) e
                CROSS JOIN (SELECT MAX(%4$s) AS %3$s FROM %5$s) n""".formatted(
                        String.join(", ", key),
                        bounded(last, catalog.spec()),
                        NEWEST,
                        PERIOD,
                        facts.table().sql(),
                        facts.checked());
    }

    /** The last period of an entity, or a failure where a wrong date would give it too many. */
    private String bounded(String last, FactSetSpec spec) {
        long most = spec.periods().grain().mostDensePeriods();
        String reason = String.format(
                Locale.ROOT,
                "An entity of %s would have more than the %,d periods that a dense set takes. Look for a wrong date in %s, or use a longer grain.",
                spec.name(),
                most,
                spec.time().name());
        return syntax.refusal(reason)
                .map(fail ->
                        "CASE WHEN " + NEWEST + " - first_no >= " + most + " THEN " + fail + " ELSE " + last + " END")
                .orElse(last);
    }
}
