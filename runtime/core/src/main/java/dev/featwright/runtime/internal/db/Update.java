package dev.featwright.runtime.internal.db;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.internal.sql.TableSql;
import dev.featwright.runtime.spi.Template;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;

/** The generated UPDATE and its rows, both without the columns that need not be written. */
public record Update(String sql, Batch rows) {

    private static final String INDENT = "  ";

    public static Update of(TableSql sql, Batch rows, List<Integer> columns) {
        String whole = sql.get(Template.UPDATE);
        if (columns.size() == rows.width()) {
            return new Update(whole, rows);
        }
        BitSet kept = new BitSet();
        columns.forEach(kept::set);
        Deque<String> lines = new ArrayDeque<>();
        String[] all = whole.split("\n", -1);
        // Each block of indented lines ends with the last column, so the lines are counted from the end.
        for (int line = all.length - 1, column = rows.width(); line >= 0; line--) {
            column = all[line].startsWith(INDENT) ? column - 1 : rows.width();
            if (column == rows.width() || kept.get(column)) {
                lines.push(all[line]);
            }
        }
        Schema narrow = new Schema(columns.stream().map(rows.schema()::column).toList());
        return new Update(String.join("\n", lines), rows.project(narrow, columns));
    }
}
