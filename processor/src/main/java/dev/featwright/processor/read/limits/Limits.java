package dev.featwright.processor.read.limits;

import dev.featwright.processor.model.Dialect;
import dev.featwright.processor.model.Field;
import dev.featwright.processor.model.TableModel;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Measures one table against one dialect. */
public final class Limits {

    private static final int POSTGRES_ROW = 8_160;
    private static final int MYSQL_ROW = 65_535;
    private static final int INNODB_ROW_IN_PAGE = 8_125;
    private static final int INNODB_KEY = 3_072;
    private static final int MYSQL_INDEXES = 64;
    private static final int MARIADB_DEFINITION = 65_535;

    private final TableModel table;
    private final Dialect dialect;
    private final boolean mysqlFamily;
    private final List<Excess> excesses = new ArrayList<>();

    private Limits(TableModel table, Dialect dialect) {
        this.table = table;
        this.dialect = dialect;
        this.mysqlFamily = dialect == Dialect.MARIADB || dialect == Dialect.MYSQL;
    }

    public static List<Excess> of(TableModel table, Dialect dialect) {
        Limits limits = new Limits(table, dialect);
        limits.measureWidth();
        limits.measureIndex(table.key(), true);
        table.indexes().forEach(index -> limits.measureIndex(index, false));
        if (limits.mysqlFamily) {
            long indexes = Stream.concat(Stream.of(table.key()), table.indexes().stream())
                    .filter(index -> !index.isEmpty())
                    .distinct()
                    .count();
            limits.passes(Excess.Kind.INDEXES, (int) indexes, MYSQL_INDEXES, List.of());
        }
        return limits.excesses;
    }

    /** Only the first excess, since one remedy serves for all of them. */
    private void measureWidth() {
        int mostColumns = switch (dialect) {
            case SQLITE -> 2_000;
            case POSTGRESQL -> 1_600;
            case MARIADB, MYSQL -> 1_017;
        };
        if (passes(Excess.Kind.COLUMNS, table.columns().size(), mostColumns, List.of())) {
            return;
        }
        if (dialect == Dialect.POSTGRESQL) {
            passes(Excess.Kind.ROW_BYTES, PostgresSizes.leastRow(table), POSTGRES_ROW, List.of());
        } else if (mysqlFamily
                && !passes(Excess.Kind.ROW_BYTES, MysqlSizes.row(table), MYSQL_ROW, List.of())
                && !passes(Excess.Kind.ROW_BYTES, MysqlSizes.rowInPage(table, dialect), INNODB_ROW_IN_PAGE, List.of())
                && dialect == Dialect.MARIADB) {
            passes(Excess.Kind.DEFINITION_BYTES, MysqlSizes.definition(table), MARIADB_DEFINITION, List.of());
        }
    }

    private void measureIndex(List<Field> columns, boolean unique) {
        int mostColumns = switch (dialect) {
            case SQLITE -> 2_000;
            case POSTGRESQL, MARIADB -> 32;
            case MYSQL -> 16;
        };
        // MariaDB shortens a plain index of one column by itself.
        boolean shortened = dialect == Dialect.MARIADB && !unique && columns.size() == 1;
        if (!passes(Excess.Kind.KEY_COLUMNS, columns.size(), mostColumns, columns) && mysqlFamily && !shortened) {
            passes(Excess.Kind.KEY_BYTES, MysqlSizes.key(columns), INNODB_KEY, columns);
        }
    }

    private boolean passes(Excess.Kind kind, int needed, int allowed, List<Field> columns) {
        if (needed > allowed) {
            excesses.add(new Excess(kind, dialect, needed, allowed, columns));
        }
        return needed > allowed;
    }
}
