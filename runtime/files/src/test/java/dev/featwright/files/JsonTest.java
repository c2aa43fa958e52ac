package dev.featwright.files;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JsonTest extends WithFiles {

    private static final String COLUMNS = "order_id:long, paid:boolean";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'order_id':1,'paid':true}\n{'order_id':2,'paid':null}\n",
                "\ufeff{'order_id':1,'paid':true}\r\n\r\n{'order_id':2}",
                "[{'order_id':1,'paid':true},{'order_id':2}]",
                "[\n  {\n    'order_id': 1,\n    'paid': true\n  },\n  {'order_id': 2},\n]\n",
                "{\n 'order_id': 1,\n 'paid': true\n}\n{\n 'order_id': 2\n}",
                "[{'order_id':1,'paid':true}]\n[]\n[{'order_id':2}]",
                "// Orders\n{'order_id':1, /* so far */ 'paid':true}{'order_id':2}",
                "{'Paid':'yes','orderId':'1'}\n{'Order ID':2.0,'paid':''}",
                "{'x':{'order_id':9,'y':[{'paid':false}]},'order_id':1,'paid':1}\n{'order_id':2e0,'paid':NaN}",
                "{'orderId':9,'order_id':1,'paid':true}\n{'order_id':2,'orderId':9}"
            })
    void readsAsTheCleanFile(String text) {
        assertThat(Read.rows(json(text), COLUMNS)).containsExactly("1|true", "2|NULL");
    }

    @Test
    void numbersAreExact() {
        Json file = json("{'n':9007199254740993,'d':12345678901234567.89,'x':1.234,'t':1.50}");

        assertThat(Read.rows(file, "n:long, d:decimal, x:double, t:text"))
                .containsExactly("9007199254740993|12345678901234567.89|1.234|1.50");
    }

    @Test
    void textIsKeptAsItStands() {
        Json file = json("{'v':'007'}{'v':''}{'v':' NA'}{'v':'\\u00e9\\n\\ud83d\\ude00'}{'v':NaN}{'v':'\\ud83d'}");

        assertThat(Read.rows(file, "v:text"))
                .startsWith("007", "", " NA", "é\n😀", "NULL")
                .last()
                .asString()
                .startsWith("a.json, line 1, v: ");
    }

    @Test
    void quotedValuesAreSettledByTheirColumn() {
        assertThat(Read.rows(json("{'v':'1.234'}{'v':1.234}{'v':'2,5'}"), "v:double"))
                .containsExactly("1234", "1.234", "2.5");
        assertStops(json("{'v':null}\n{'v':'01/02/2026'}"), "v:date")
                .hasMessageContainingAll("a.json, line 2, column \"v\"", "dateOrder(");
    }

    @Test
    void nestedValuesHaveDottedNames() {
        Json file = json("{'Customer':{'id':7,'tags':['a', 1.50]}}\n{'customer':null}\n{'customer.id':8}");

        assertThat(Read.rows(file, "customer.id:long, customer.tags:text, customer:text"))
                .containsExactly("7|[\"a\",1.50]|{\"id\":7,\"tags\":[\"a\",1.50]}", "NULL|NULL|NULL", "8|NULL|NULL");
    }

    @Test
    void arraysAndBytes() {
        Json file = json("{'e':[0.5, -1, 1e-3],'b':'AP8='}{'e':[],'b':'\\\\x00ff'}{'e':[1,null]}{'e':[[1],[2]]}");

        assertThat(Read.rows(file, "e:float_array, b:bytes"))
                .satisfiesExactly(
                        row -> assertThat(row).isEqualTo("[0.5, -1.0, 0.001]|00ff"),
                        row -> assertThat(row).isEqualTo("[]|00ff"),
                        row -> assertThat(row).contains("does not fit"),
                        row -> assertThat(row).contains("does not fit"));
    }

    @Test
    void aBadRowIsNamedByTheLineOnWhichItStarts() {
        assertThat(Read.rows(json("[\n{'v':1},\n{\n'v':{'a':2}\n},\n{'v':true}]"), "v:long"))
                .containsExactly(
                        "1",
                        "a.json, line 3, v: '{\"a\":2}' does not fit the type long",
                        "a.json, line 6, v: 'true' does not fit the type long");
    }

    @Test
    void rowsInsideAWrapperNeedTheirPath() {
        Json file = json("{'meta':{'items':[{'v':0}]},'data':{'n':2,'items':[{'v':1},{'v':2}],'next':null}}");

        assertThat(Read.rows(file.rowsAt("data.items"), "v:long")).containsExactly("1", "2");
        assertStops(file.rowsAt("data.rows"), "v:long").hasMessageContaining("has nothing at data.rows");
        assertStops(json("{'data':[{'v':1}]}"), "v:long").hasMessageContaining("give rowsAt(\"data\")");
        assertStops(json("{'data':[{'v':1}]}")::describe).hasMessageContaining("give rowsAt(\"data\")");
    }

    @Test
    void aKeyThatNoRowHasIsMisspelt() {
        assertStops(json("{'order_id':1,'payed':true}"), COLUMNS)
                .hasMessageContaining("no column \"paid\" in any row. Its keys are 'order_id', 'payed'")
                .hasMessageContaining("@FeatureColumn(source)");
        assertThat(Read.rows(json("{'order_id':1}\n".repeat(500) + "{'paid':true}"), COLUMNS))
                .hasSize(501);
        assertThat(Read.rows(json("[]"), COLUMNS)).isEmpty();
    }

    @Test
    void whatIsBrokenStopsWithItsLine() {
        assertStops(json("{'v':1}\n{'v':2,'v':3}"), "v:long").hasMessageContaining("line 2: the row has two keys");
        assertStops(json("[{'v':1},\n{'v':2}"), "v:long").hasMessageContaining("line 2: the file ends inside a value");
        assertStops(json("{'v':1}\n{'v':'2"), "v:long").hasMessageContaining("line 2: the file ends inside a value");
        assertStops(json("{'v':1}\n{v:2}"), "v:long").hasMessageContaining("line 2: this is not JSON, at character");
        assertStops(json("{'v':1}\n7\n"), "v:long").hasMessageContaining("line 2: '7' stands where a row should");
        assertStops(json("v,w\n1,2\n"), "v:long").hasMessageContaining("line 1: this is not JSON");
    }
}
