package dev.featwright.conformance.source;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.zaxxer.hikari.HikariDataSource;
import dev.featwright.conformance.support.Db;
import dev.featwright.conformance.values.Cases;
import dev.featwright.conformance.values.Settings;
import dev.featwright.runtime.FeatwrightException;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.sql.DataSource;

/**
 * A value in a column of some SQL type, and what it is as a Java type.
 *
 * @param expected null where the value must be refused
 */
record Cell(String sqlType, String literal, Class<?> javaType, Object expected) {
    static Cell reads(String sqlType, String literal, Object expected) {
        return new Cell(sqlType, literal, expected.getClass(), expected);
    }

    static Cell refused(String sqlType, String literal, Class<?> javaType) {
        return new Cell(sqlType, literal, javaType, null);
    }

    static BigDecimal decimal(String text) {
        return new BigDecimal(text).setScale(9);
    }

    /** Puts the cells in one row, and reads each under every driver setting. */
    static void check(Db db, List<Cell> cells) {
        db.execute(
                IntStream.range(0, cells.size())
                        .mapToObj(i -> "c" + i + " " + cells.get(i).sqlType)
                        .collect(Collectors.joining(", ", "CREATE TABLE cells (", ")")),
                cells.stream().map(Cell::literal).collect(Collectors.joining(", ", "INSERT INTO cells VALUES (", ")")));
        Cases.each(Settings.of(db), setting -> {
            try (HikariDataSource pool = setting.open(db)) {
                Cases.each(cells, cell -> cell.check(pool, "c" + cells.indexOf(cell)));
            }
        });
    }

    private void check(DataSource database, String column) {
        String query = "SELECT 7 AS id, " + column + " AS v FROM cells";
        if (expected == null) {
            assertThatThrownBy(() -> Readings.read(database, javaType, query))
                    .isInstanceOf(FeatwrightException.class)
                    .hasMessageMatching(
                            "(?s)(Bad row \\(id = 7\\): source column|The source does not fit .* its column) \"v\".*");
        } else {
            assertThat(Readings.read(database, javaType, query)).isEqualTo(expected);
        }
    }

    @Override
    public String toString() {
        return literal + " in " + sqlType + " as " + javaType.getSimpleName();
    }
}
