package dev.featwright.samples.retail.file;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.featwright.samples.retail.InvoiceLine;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.Month;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class LineFileTest {

    private static final String HEADER =
            "line_id,invoice_no,stock_code,description,quantity,invoiced_at,unit_price,customer_id,country\n";
    private static final String FIRST = "1,C1001,7a,Crème jug,-3,2011-11-30 14:05:00,1234.5,17,France\n";
    private static final String CLEAN = HEADER + FIRST + "2,1002,7A,,2,2011-12-13 00:30:00,0.001,,Spain\n";
    private static final List<InvoiceLine> LINES = List.of(
            new InvoiceLine(
                    1,
                    "C1001",
                    "7a",
                    "Crème jug",
                    -3,
                    LocalDateTime.of(2011, 11, 30, 14, 5),
                    new BigDecimal("1234.500"),
                    17L,
                    "France"),
            new InvoiceLine(
                    2,
                    "1002",
                    "7A",
                    null,
                    2,
                    LocalDateTime.of(2011, 12, 13, 0, 30),
                    new BigDecimal("0.001"),
                    null,
                    "Spain"));

    @TempDir
    Path folder;

    static Stream<String> spellings() {
        return Stream.of(
                CLEAN,
                "\ufeff" + CLEAN.replace("\n", "\r\n"),
                CLEAN.replace(',', ';').replace('.', ','),
                CLEAN.replace(',', '\t'),
                CLEAN.replace(",", " , "),
                "Sales, by country\n\n" + CLEAN.replace("\n", "\n,,,\n\n"),
                "The \"best\" year\n\"Draft\" only\n" + CLEAN,
                CLEAN.replace(HEADER, HEADER.toUpperCase(Locale.ROOT).replace('_', ' ')),
                CLEAN.replace(FIRST, FIRST + HEADER),
                CLEAN.replaceAll("(?m)^(line_id|\\d),", ""),
                CLEAN.replace("C1001", "c1001").replace(",,", ",NA,").replace(",17,", ",17.0,"),
                CLEAN.replace("1234.5", "1.2345E+03").replace("0.001", "1e-3"),
                CLEAN.replace("1234.5", "\"£1,234.50\""),
                CLEAN.replace("2011-11-30 14:05:00", "30/11/2011 14:05").replace("2011-12-13 00", "13.12.2011 0"),
                CLEAN.replace("2011-11-30 14:05:00", "11/30/2011 2:05 PM").replace("00:30:00", "12:30 am"),
                CLEAN.replace("2011-11-30 ", "30 Nov 2011 ").replace("13 00", "13T00"));
    }

    @ParameterizedTest
    @MethodSource("spellings")
    void readsEverySpellingAlike(String text) throws IOException {
        assertThat(read(text.getBytes(UTF_8), null, null)).isEqualTo(LINES);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-16", "windows-1252"})
    void readsOtherEncodings(String encoding) throws IOException {
        assertThat(read(CLEAN.getBytes(Charset.forName(encoding)), null, null)).isEqualTo(LINES);
    }

    @Test
    void readsGzipAndRefusesItCutShort() throws IOException {
        Path packed = folder.resolve("packed");
        try (OutputStream gzip = new GZIPOutputStream(Files.newOutputStream(packed))) {
            gzip.write(CLEAN.getBytes(UTF_8));
        }
        byte[] bytes = Files.readAllBytes(packed);

        assertThat(read(bytes, null, null)).isEqualTo(LINES);
        assertThatThrownBy(() -> read(Arrays.copyOf(bytes, bytes.length - 20), null, null))
                .isInstanceOf(BadFileException.class);
    }

    static Stream<Arguments> faults() {
        return Stream.of(
                arguments("2011-11-30", "01/02/2011", "line 2: invoiced_at \"01/02/2011 14:05:00\" could start with"),
                arguments("2011-11-30", "2011-11-31", "line 2: invoiced_at \"2011-11-31 14:05:00\" is not a date"),
                arguments("14:05:00", "14:05:00+02:00", "no time zone"),
                arguments("1234.5", "\"1,234\"", "line 2: unit_price \"1,234\" has a mark that could"),
                arguments("1234.5", "1.2345", "line 2: unit_price \"1.2345\" does not fit"),
                arguments("1234.5", "1234,5", "has more fields"),
                arguments(",France", "", "has fewer fields"),
                arguments("-3", "1.5", "line 2: quantity \"1.5\" is not a whole number"),
                arguments("-3", "", "line 2: quantity \"\" is missing"),
                arguments("1002", "1.00E+03", "line 3: invoice_no \"1.00E+03\" is a code that was saved as a number"),
                arguments("2,1002", "1,1002", "line 3: line_id \"1\" is also the id of an earlier line"),
                arguments("France", "\"France", "line 2"),
                arguments("quantity", "qty", "lacks [quantity]"),
                arguments("country", "country,Price", "line 1: \"Price\" names a column a second time"),
                arguments(CLEAN, HEADER, "no invoice line follows"),
                arguments(CLEAN, "", "CSV header"));
    }

    @ParameterizedTest
    @MethodSource("faults")
    void namesWhatItCannotRead(String good, String bad, String message) {
        assertThatThrownBy(() -> read(CLEAN.replace(good, bad).getBytes(UTF_8), null, null))
                .isInstanceOf(BadFileException.class)
                .hasMessageContaining(message);
    }

    @Test
    void optionsSettleWhatIsAmbiguous() throws IOException {
        byte[] file = (HEADER.replace(',', ';') + "1;1001;7A;Jug;1;01/02/2011 9:00;1.234;17;France").getBytes(UTF_8);

        InvoiceLine german = read(file, DateOrder.DMY, DecimalMark.COMMA).get(0);
        InvoiceLine american = read(file, DateOrder.MDY, DecimalMark.POINT).get(0);

        assertThat(german.invoicedAt().getMonth()).isEqualTo(Month.FEBRUARY);
        assertThat(german.unitPrice()).isEqualByComparingTo("1234");
        assertThat(american.invoicedAt().getMonth()).isEqualTo(Month.JANUARY);
        assertThat(american.unitPrice()).isEqualByComparingTo("1.234");
    }

    private List<InvoiceLine> read(byte[] bytes, DateOrder order, DecimalMark mark) throws IOException {
        try (LineFile file = LineFile.read(Files.write(folder.resolve("lines"), bytes), order, mark);
                Stream<InvoiceLine> lines = file.open()) {
            return lines.toList();
        }
    }
}
