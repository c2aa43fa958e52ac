package dev.featwright.processor.read.limits;

import static org.assertj.core.api.Assertions.assertThat;

import com.palantir.javapoet.TypeName;
import dev.featwright.processor.model.Dialect;
import dev.featwright.processor.model.Field;
import dev.featwright.processor.model.Scalar;
import dev.featwright.processor.model.SetModel;
import dev.featwright.processor.model.Shape;
import dev.featwright.processor.model.TableModel;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LimitsTest {

    /** The most that PostgreSQL 15, MariaDB 10.11, MySQL 9.6 and SQLite 3.54 took, beside a key and the stamp. */
    @ParameterizedTest
    @CsvSource(textBlock = """
            SQLITE,     SHORT,       0,   5,  1998
            POSTGRESQL, SHORT,       0,   5,  1598
            POSTGRESQL, DOUBLE,      0,   5,  1015
            POSTGRESQL, UUID,        0,   5,  507
            POSTGRESQL, DURATION,    0,   5,  507
            MARIADB,    BYTE,        0,   5,  1015
            MARIADB,    BYTE,        0,   50, 958
            MARIADB,    BYTE,        0,   63, 804
            MARIADB,    DOUBLE,      0,   5,  995
            MARIADB,    STRING,      0,   5,  383
            MARIADB,    STRING,      255, 5,  64
            MARIADB,    STRING,      64,  5,  253
            MARIADB,    STRING,      63,  5,  31
            MARIADB,    STRING,      10,  5,  196
            MARIADB,    BIG_DECIMAL, 0,   5,  472
            MARIADB,    UUID,        0,   5,  223
            MYSQL,      BYTE,        0,   63, 1015
            MYSQL,      DOUBLE,      0,   5,  995
            MYSQL,      STRING,      0,   5,  196
            MYSQL,      STRING,      255, 5,  64
            MYSQL,      STRING,      63,  5,  196
            MYSQL,      BIG_DECIMAL, 0,   5,  472
            MYSQL,      UUID,        0,   5,  223
            """)
    void takesAsManyColumnsAsTheServerAndNoMore(Dialect dialect, Scalar type, int length, int nameLength, int most) {
        IntFunction<TableModel> table = count -> {
            Field key = column("id", Scalar.LONG, 0);
            List<Field> columns = new ArrayList<>(List.of(key));
            IntStream.range(0, count)
                    .forEach(i -> columns.add(
                            column(String.format(Locale.ROOT, "c%0" + (nameLength - 1) + "d", i), type, length)));
            columns.add(SetModel.STAMP);
            return new TableModel(columns, List.of(key), List.of());
        };

        assertThat(Limits.of(table.apply(most), dialect)).isEmpty();
        assertThat(Limits.of(table.apply(most + 1), dialect)).hasSize(1);
    }

    private static Field column(String name, Scalar type, int length) {
        OptionalInt bound = length == 0 ? OptionalInt.empty() : OptionalInt.of(length);
        return new Field(name, new Shape.Plain(TypeName.INT, type), false, name, name, bound, 38, 9, "");
    }
}
