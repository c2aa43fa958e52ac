package dev.featwright.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Named.named;

import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class CsvLayoutTest extends WithFiles {

    private static final String COLUMNS = "order_id:long, name:text, price:double";
    private static final String CLEAN = "order_id,name,price\n1,Ann,2.5\n2,Bo Li,30\n";

    static Stream<Named<String>> saved() {
        return Stream.of(
                named("clean", CLEAN),
                named("semicolons", CLEAN.replace(',', ';')),
                named("semicolons and decimal commas", CLEAN.replace(',', ';').replace('.', ',')),
                named("tabs", CLEAN.replace(',', '\t')),
                named("bars", CLEAN.replace(',', '|')),
                named("CRLF", CLEAN.replace("\n", "\r\n")),
                named("CR", CLEAN.replace('\n', '\r')),
                named("no last line break", CLEAN.strip()),
                named("byte order mark", "\ufeff" + CLEAN),
                named("byte order mark and quotes", "\ufeff" + CLEAN.replaceAll("[^,\n]+", "\"$0\"")),
                named("names in another case", CLEAN.replace("order_id,name", "OrderID,NAME")),
                named("names with spaces", CLEAN.replace("order_id,name", " Order Id ,name")),
                named("spaces after separators", CLEAN.replace(",", ", ")),
                named("spaces before quotes", CLEAN.replace(",", ", ").replace("Bo Li", "\"Bo Li\"")),
                named("another order", "price,order_id,name\n2.5,1,Ann\n30,2,Bo Li\n"),
                named("extra columns", "x,order_id,name,y,price\na,1,Ann,,2.5\nb,2,Bo Li,\"c,d\",30\n"),
                named("an index without a name", ",order_id,name,price\n0,1,Ann,2.5\n1,2,Bo Li,30\n"),
                named("a separator after each line", CLEAN.replace("\n", ",\n")),
                named("a separator after each row", "order_id,name,price\n1,Ann,2.5,\n2,Bo Li,30,\n"),
                named("a separator after the header", CLEAN.replace("price", "price,")),
                named("blank lines", "\n" + CLEAN.replace("\n", "\n\n  \n")),
                named("rows of separators", CLEAN.replace("\n", "\n,,\n")),
                named("a title", "Orders, May 2026\n\n" + CLEAN),
                named("a title in cells", "Orders,,\nExported,2026-05-01,\n,,\n" + CLEAN),
                named("a title with a lone quote", "\"Orders of 12\" pipes\n" + CLEAN),
                named("Excel's hint", "sep=;\n" + CLEAN.replace(',', ';')),
                named("joined in another case", CLEAN.replace("2,Bo", "ORDER_ID,Name,Price\n2,Bo")),
                named("two files joined", CLEAN.replace("2,Bo", "order_id,name,price\n2,Bo")));
    }

    @ParameterizedTest
    @MethodSource("saved")
    void readsAsTheCleanFile(String text) {
        assertThat(Read.rows(csv(text), COLUMNS)).containsExactly("1|Ann|2.5", "2|Bo Li|30");
        assertThat(Read.types(csv(text)).replaceAll("[ _]", ""))
                .containsIgnoringCase("orderid:long")
                .containsIgnoringCase("price:decimal(18,1)");
    }

    @Test
    void filesThatWereJoinedWithTheirColumnsInAnotherOrderStop() {
        assertStops(csv("first,last\nAnn,Lee\nlast,first\nLi,Bo\n"), "first:text, last:text")
                .hasMessageContaining("line 3: the header comes again with its columns in another order");
        assertThat(Read.rows(csv("first,last\nlast,last\nfirst,lost\n"), "first:text, last:text"))
                .containsExactly("last|last", "first|lost");
    }

    @Test
    void textIsKeptAsItStands() {
        Csv file = column(',', "007", " padded ", "NA", "", "\"\"", "\"a,\"\"b\"\"\r\nc\"", "5\" disk", "# 1", "'=x");

        assertThat(Read.rows(file, "v:text"))
                .containsExactly("007", " padded ", "NA", "NULL", "", "a,\"b\"\r\nc", "5\" disk", "# 1", "'=x");
    }

    @Test
    void anEmptyFieldIsNullWhereEverythingIsQuoted() {
        assertThat(Read.rows(csv("\"id\",\"v\"\n\"1\",\"\"\n"), "v:text")).containsExactly("NULL");
    }

    @Test
    void oneColumnMayHoldDecimalCommas() {
        assertThat(Read.rows(csv("v\n1,5\n2\n3,25\n"), "v:double")).containsExactly("1.5", "2", "3.25");
    }

    @Test
    void aBadRowIsNamedByTheLineOnWhichItStarts() {
        Csv file = csv("Title\n\nid,note\n1,\"two\nlines\"\n\nx,\"and\nmore\"\n3,c\n");

        assertThat(Read.rows(file, "id:long"))
                .containsExactly("1", "a.csv, line 7, id: 'x' does not fit the type long", "3");
    }

    @Test
    void aHeaderAloneIsNoRows() {
        assertThat(Read.rows(csv("order_id,name,price\n"), COLUMNS)).isEmpty();
    }

    @Test
    void aFileWithoutAHeaderNeedsItsNames() {
        Csv file = csv("1,Ann,2.5\n2,Bo,3\n");

        assertStops(file, COLUMNS).hasMessageContainingAll("a.csv, line 1", "no column \"order_id\"", "header(...)");
        assertThat(Read.rows(file.header("order_id", "name", "price"), COLUMNS)).containsExactly("1|Ann|2.5", "2|Bo|3");
        assertThat(Read.rows(csv(CLEAN).header("order_id", "name", "price"), COLUMNS))
                .hasSize(2);
    }

    @Test
    void anUnusualSeparatorIsGiven() {
        Csv file = csv(CLEAN.replace(',', '^'));

        assertStops(file, COLUMNS).hasMessageContaining("separator(...)");
        assertThat(Read.rows(file.separator('^'), COLUMNS)).containsExactly("1|Ann|2.5", "2|Bo Li|30");
        assertStops(() -> file.separator('"')).hasMessageContaining("cannot separate");
    }

    @Test
    void aMissingColumnIsNamedWithThoseThatAreThere() {
        assertStops(csv(CLEAN), "order_id:long, cost:double")
                .hasMessageContainingAll("a.csv, line 1", "no column \"cost\"", "'order_id', 'name', 'price'")
                .hasMessageContaining("@FeatureColumn(source)");
        assertStops(csv(CLEAN), "order_id:long, cost:double, name:text, tax:double")
                .hasMessageContaining("no column \"cost\", nor 'tax'.");
    }

    @Test
    void aColumnThatComesTwiceStopsOnlyIfItIsRead() {
        Csv file = csv("id,Note,NOTE\n1,a,b\n");

        assertThat(Read.rows(file, "id:long, NOTE:text")).containsExactly("1|b");
        assertStops(file, "note:text").hasMessageContainingAll("2 columns that match \"note\"", "fields 2 and 3");
    }

    @Test
    void aRowOfAnotherWidthStops() {
        assertStops(csv(CLEAN + "3,Cy\n"), COLUMNS).hasMessageContainingAll("line 4", "ends before column \"price\"");
        assertStops(csv(CLEAN + "3,Li, Cy,4\n"), COLUMNS).hasMessageContainingAll("line 4", "has 4 fields, where 3");
        assertStops(csv(CLEAN + "3,Li, 4,\n"), COLUMNS).hasMessageContainingAll("line 4", "has 4 fields, where 3");
        assertStops(csv("a,b\n" + "1,2,\n".repeat(200) + "3,4,5\n"), "a:long")
                .hasMessageContainingAll("line 202", "after the header's last");
    }

    @Test
    void brokenQuotesStop() {
        assertStops(csv(CLEAN + "3,\"Cy,4\n4,Di,5\n"), COLUMNS)
                .hasMessageContaining("line 4: field 2 opens a quote that is never closed");
        assertStops(csv(CLEAN + "3,\"Cy \"C\" Li\",4\n"), COLUMNS)
                .hasMessageContaining("line 4: field 2 goes on after its closing quote");
    }
}
