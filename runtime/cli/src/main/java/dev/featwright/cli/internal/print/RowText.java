package dev.featwright.cli.internal.print;

import dev.featwright.files.internal.json.JsonValues;
import dev.featwright.runtime.data.Batch;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** The rows of a batch as values to print. */
public final class RowText {

    private RowText() {}

    /** Each row's values by the names of the columns. Each is an {@link Optional}, which is empty for NULL. */
    public static List<Map<String, Object>> rows(Batch batch, List<String> names) {
        List<Map<String, Object>> rows = new ArrayList<>();
        for (int row = 0; row < batch.size(); row++) {
            Map<String, Object> values = new LinkedHashMap<>();
            for (int column = 0; column < batch.width(); column++) {
                values.put(names.get(column), Optional.ofNullable(JsonValues.of(batch.vector(column), row)));
            }
            rows.add(values);
        }
        return rows;
    }

    /** A line for each column, since a set may have thousands. */
    public static String text(Map<String, Object> row) {
        int width = row.keySet().stream().mapToInt(String::length).max().orElse(0);
        return row.entrySet().stream()
                .map(cell ->
                        cell.getKey() + " ".repeat(width + 2 - cell.getKey().length()) + spell(cell.getValue()))
                .collect(Collectors.joining("\n"));
    }

    private static String spell(Object value) {
        if (value instanceof Optional<?> optional) {
            return optional.map(RowText::spell).orElse("NULL");
        }
        return value instanceof BigDecimal decimal ? decimal.toPlainString() : Plain.line(value.toString());
    }
}
