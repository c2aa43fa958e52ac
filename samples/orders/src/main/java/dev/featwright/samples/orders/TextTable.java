package dev.featwright.samples.orders;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.Locale;
import java.util.StringJoiner;
import org.jdbi.v3.core.Jdbi;

/** Lays out the result of a query of numbers, each under the right end of its column's name. */
final class TextTable {

    private TextTable() {}

    static String of(Jdbi jdbi, String query) {
        return jdbi.withHandle(
                handle -> handle.createQuery(query).scanResultSet((rows, context) -> layOut(rows.get())));
    }

    private static String layOut(ResultSet rows) throws SQLException {
        String[] names = new String[rows.getMetaData().getColumnCount()];
        for (int i = 0; i < names.length; i++) {
            names[i] = rows.getMetaData().getColumnLabel(i + 1);
        }
        DecimalFormat number = new DecimalFormat("0.########", DecimalFormatSymbols.getInstance(Locale.ROOT));
        StringJoiner table = new StringJoiner("\n").add(String.join("  ", names));
        while (rows.next()) {
            StringJoiner line = new StringJoiner("  ");
            for (String name : names) {
                line.add(String.format("%" + name.length() + "s", number.format(rows.getObject(name))));
            }
            table.add(line.toString());
        }
        return table.toString();
    }
}
