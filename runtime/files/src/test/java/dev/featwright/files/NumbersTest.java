package dev.featwright.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NumbersTest extends WithFiles {

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            long    | 17850.0                 | 17850
            long    | 17850,00                | 17850
            long    | +007                    | 7
            long    | 9007199254740993        | 9007199254740993
            long    | -9223372036854775808    | -9223372036854775808
            long    | 1,234,567               | 1234567
            long    | 1.234.567               | 1234567
            long    | 12,34,567               | 1234567
            long    | 1 234                   | 1234
            long    | 1\u202f234              | 1234
            long    | 1e+05                   | 100000
            double  | 1'234.5                 | 1234.5
            double  | 1.234,5                 | 1234.5
            double  | 1,234.5                 | 1234.5
            double  | 0,123                   | 0.123
            double  | .5                      | 0.5
            double  | (12.5)                  | -12.5
            double  | 12.5-                   | -12.5
            double  | \u221212.5              | -12.5
            double  | 1,5E-3                  | 0.0015
            double  | 0.30000000000000004     | 0.30000000000000004
            double  | -Inf                    | -Infinity
            decimal | 12345678901234567.89    | 12345678901234567.89
            boolean | TRUE                    | true
            boolean | yes                     | true
            boolean | 1                       | true
            boolean | N                       | false
            boolean | 0.0                     | false
            """)
    void isRead(String type, String cell, String value) {
        assertThat(Read.rows(column(';', cell), "v:" + type)).containsExactly(value);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            long    | 1.5
            long    | 9223372036854775808
            long    | 1.23457E+11
            long    | Inf
            int     | 2147483648
            byte    | 128
            double  | 9007199254740993
            double  | 1e999
            double  | 1e-999
            double  | 1,23,4
            double  | 1.2.3
            double  | 12%
            double  | $5
            double  | 0x10
            double  | 1d
            double  | -
            double  | (5
            float   | 16777217
            float   | 0.123456789012
            float   | 1e39
            boolean | 2
            """)
    void isABadRowAndLeavesTheOthers(String type, String cell) {
        assertThat(Read.rows(column(';', cell, ""), "v:" + type))
                .satisfiesExactly(
                        bad -> assertThat(bad)
                                .startsWith("a.csv, line 2, v: ")
                                .contains("does not fit the type " + type),
                        good -> assertThat(good).isEqualTo("NULL"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " ", "\"\"", "NA", "N/A", "#N/A", "NaN", "null", "NULL", "None", "<NA>", "\\N"})
    void isMissingInEveryTypeButText(String cell) {
        for (String type : "long double decimal boolean date time instant uuid duration float_array".split(" ", -1)) {
            assertThat(Read.rows(column(',', cell), "v:" + type)).as(type).containsExactly("NULL");
        }
    }

    @Test
    void arraysHoldNumbersBetweenCommas() {
        Csv good = column(';', "[ ]", "[1,2.5e0 , -3]", "[NaN,\"Infinity\"]", "[0.10000000149011612, 9.6714065E24]");

        assertThat(Read.rows(good, "v:float_array"))
                .containsExactly("[]", "[1.0, 2.5, -3.0]", "[NaN, Infinity]", "[0.1, " + 0x1p83f + "]");

        Csv bad = column(';', "[1 234]", "[1,]", "[,1]", "[1", "[", "1", "[0.123456789012]");
        assertThat(Read.rows(bad, "v:float_array")).hasSize(7).allMatch(row -> row.contains("does not fit"));
    }

    @Test
    void furtherMarkersAreGiven() {
        Csv file = column(',', "-999", "?", "5").missing("-999", "?");

        assertThat(Read.rows(file, "v:long")).containsExactly("NULL", "NULL", "5");
        assertThat(Read.rows(file, "v:text")).containsExactly("NULL", "NULL", "5");
    }

    @Test
    void theLastOfManyRowsSettlesTheFirst() {
        for (String[] settled : new String[][] {{"2,5", "1234"}, {"2.5", "1.234"}, {"2.000.000", "1234"}}) {
            String[] cells = Stream.concat(Collections.nCopies(5000, "1.234").stream(), Stream.of(settled[0]))
                    .toArray(String[]::new);

            assertThat(Read.rows(column(';', cells), "v:double").subList(0, 5000))
                    .containsOnly(settled[1]);
        }
    }

    @Test
    void whatNothingSettlesStopsAndNamesTheOption() {
        Csv file = column(';', "7", "1.234");

        assertStops(file, "v:double")
                .hasMessage(
                        folder.resolve("a.csv") + ", line 3, column \"v\": '1.234' is ambiguous, and nothing in the "
                                + "column settles the decimal mark. Give decimalMark('.') or decimalMark(',').");
        assertThat(Read.rows(file.decimalMark('.'), "v:double")).containsExactly("7", "1.234");
        assertThat(Read.rows(file.decimalMark(','), "v:double")).containsExactly("7", "1234");
        assertStops(() -> file.decimalMark(';')).hasMessageContaining("a point or a comma");
    }

    @Test
    void betweenCommasAPointIsADecimalMark() {
        assertThat(Read.rows(column(',', "1.234"), "v:double")).containsExactly("1.234");
        assertThat(Read.rows(column(',', "\"1,234\""), "v:long")).containsExactly("1234");
        assertStops(column(',', "\"1,234\""), "v:double").hasMessageContaining("is ambiguous");
    }

    @Test
    void unlessAnotherColumnHasDecimalCommas() {
        Csv file = csv("units,price\n2.000,3\n5,\"2,55\"\n");

        assertStops(file, "units:long, price:double").hasMessageContaining("line 2, column \"units\": '2.000' is amb");
        assertThat(Read.rows(file.decimalMark(','), "units:long, price:double")).containsExactly("2000|3", "5|2.55");
    }

    @Test
    void aUnitOrAForeignFlagIsRefusedWithItsRemedy() {
        assertThat(Read.rows(column(';', "$1,250.00", "12 %"), "v:double"))
                .hasSize(2)
                .allMatch(bad -> bad.endsWith("Remove its unit, or read it as a String"));
        assertThat(Read.rows(column(';', "WAHR"), "v:boolean"))
                .containsExactly(
                        "a.csv, line 2, v: 'WAHR' does not fit the type boolean. Write true or false, or read it as a String");
    }

    @Test
    void aColumnWithBothMarksStopsAndNamesAValueOfEach() {
        Csv file = column(';', "2.5", "3,5");

        assertStops(file, "v:double").hasMessageContainingAll("line 3, column \"v\": '3,5'", "'2.5' in line 2");
        assertThat(Read.rows(file.decimalMark('.'), "v:double"))
                .containsExactly("2.5", "a.csv, line 3, v: '3,5' does not fit the type double");
    }
}
