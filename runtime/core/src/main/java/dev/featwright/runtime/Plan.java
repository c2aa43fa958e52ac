package dev.featwright.runtime;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/**
 * What {@link Pipeline#run()} would do, and why.
 *
 * @param steps one sentence for each step
 * @param refusal why the run would stop, where that can be known without computing every row
 * @param ddl a script of what the schema lacks, or of what would mend a table that does not fit; it may be empty
 * @param changedFeatures features that stored rows lack, or have from other logic
 * @param storedRows rows in the table now
 * @param staleRows those of them that other logic computed
 * @param rowsToCompute source rows that the run would compute, after its filter and limit, without those seen to be bad
 * @param newRows those of them whose key is not stored
 * @param sql the statements that would fetch and write the rows, and the shortcuts that may stand in for the first
 * @param preview the first few rows, computed
 * @param <F> the stored row
 */
public record Plan<F>(
        String table,
        Dialect dialect,
        List<String> steps,
        Optional<String> refusal,
        String ddl,
        List<String> changedFeatures,
        long storedRows,
        long staleRows,
        long rowsToCompute,
        long newRows,
        List<String> sql,
        List<F> preview) {

    @Override
    public String toString() {
        StringJoiner text = new StringJoiner("\n");
        text.add(String.format(
                Locale.ROOT,
                "%s on %s: %,d stored, %,d of them stale; %,d to compute, %,d of them new",
                table,
                dialect.product(),
                storedRows,
                staleRows,
                rowsToCompute,
                newRows));
        for (int i = 0; i < steps.size(); i++) {
            text.add("  " + (i + 1) + ". " + steps.get(i));
        }
        refusal.ifPresent(reason -> text.add("The run would stop. " + reason));
        section(text, "DDL", ddl);
        section(text, "Preview", preview.stream().map(String::valueOf).collect(Collectors.joining("\n")));
        return text.toString();
    }

    private static void section(StringJoiner text, String title, String body) {
        if (!body.isEmpty()) {
            text.add(title + ":").add(body.indent(2).stripTrailing());
        }
    }
}
