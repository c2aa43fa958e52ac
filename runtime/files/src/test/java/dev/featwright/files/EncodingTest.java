package dev.featwright.files;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.featwright.runtime.TransferException;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.HexFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EncodingTest extends WithFiles {

    private static final Charset WINDOWS = Charset.forName("windows-1252");

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16", "x-UTF-16LE-BOM", "X-UTF-32LE-BOM", "windows-1252"})
    void needsNoOption(String charset) {
        String text = "Café Müller – 5 €";

        assertThat(Read.rows(
                        Csv.file(write("a.csv", ("id\tv\r\n1\t" + text).getBytes(Charset.forName(charset)))), "v:text"))
                .containsExactly(text);
        assertThat(Read.rows(
                        Json.file(write("a.json", ("{\"v\":\"" + text + "\"}").getBytes(Charset.forName(charset)))),
                        "v:text"))
                .containsExactly(text);
    }

    /** The detector takes each for something else. */
    @ParameterizedTest
    @ValueSource(strings = {"Łódź", "東京", "a~{b~}c", "\u001b$Bx"})
    void utf8IsNeverTakenForAnother(String word) {
        assertThat(Read.rows(repeated(word, UTF_8), "v:text")).containsOnly(word);
    }

    @ParameterizedTest
    @ValueSource(strings = {"£5", "Straße", "Größe", "ação", "Jääskeläinen", "Malmö", "20°C"})
    void windows1252IsRightOrStops(String word) {
        Csv file = repeated(word, WINDOWS);

        assertThat(Read.rows(file.charset(WINDOWS), "v:text")).containsOnly(word);
        try {
            assertThat(Read.rows(file, "v:text")).containsOnly(word);
        } catch (TransferException e) {
            assertThat(e).hasMessageContainingAll("a.csv, line 2", "charset(Charset.forName(\"windows-1252\"))");
        }
    }

    @Test
    void theFirstAccentMayComeLate() {
        for (int start : new int[] {(1 << 16) - 1, 1 << 16, 1_000_000}) {
            for (Charset charset : new Charset[] {UTF_8, WINDOWS}) {
                byte[] bytes = ("v\n" + "x".repeat(start - 6) + "\nCafé\n").getBytes(charset);

                assertThat(Read.rows(Csv.file(write("a.csv", bytes)), "v:text")).endsWith("Café");
            }
        }
    }

    @Test
    void pastTheDetectorsReachAnotherEncodingStopsWithItsLine() {
        String text = "v\n" + ("x".repeat(999_999) + "\n").repeat(18) + "Café Müller\n";

        assertThat(Read.rows(Csv.file(write("a.csv", text.getBytes(UTF_8))), "v:text"))
                .endsWith("Café Müller");
        assertStops(Csv.file(write("a.csv", text.getBytes(WINDOWS))), "v:text")
                .hasMessageContainingAll("line 20: the bytes are not UTF-8 text", "charset(");
    }

    @Test
    void anotherEncodingIsGiven() {
        Charset cyrillic = Charset.forName("windows-1251");
        Csv file = repeated("Москва и Санкт-Петербург", cyrillic);

        assertStops(file, "v:text").hasMessageContaining("charset(");
        assertThat(Read.rows(file.charset(cyrillic), "v:text")).containsOnly("Москва и Санкт-Петербург");
        assertStops(repeated("x", UTF_16LE), "v:text").hasMessageContaining("UTF-16 without a byte order mark");
    }

    @Test
    void aByteThatCannotBeDecodedStopsWithItsLine() {
        for (int rows : new int[] {10, 100_000}) {
            byte[] bytes = ("v\n" + "Café Müller\n".repeat(rows) + "Caf?\nx\n").getBytes(UTF_8);
            bytes[bytes.length - 4] = (byte) 0xe9;

            assertStops(Csv.file(write("a.csv", bytes)), "v:text")
                    .hasMessageContaining("line " + (rows + 2) + ": the bytes are not UTF-8 text");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"Café", "£5", "it’s", "5 €"})
    void utf8ThatIsJoinedToWindows1252Stops(String word) {
        ByteArrayOutputStream joined = new ByteArrayOutputStream();
        joined.writeBytes(("v\n" + "Café Müller\n".repeat(100_000)).getBytes(WINDOWS));
        assertThat(Read.rows(Csv.file(write("a.csv", joined.toByteArray())), "v:text"))
                .containsOnly("Café Müller");

        joined.writeBytes(word.getBytes(UTF_8));

        assertStops(Csv.file(write("a.csv", joined.toByteArray())), "v:text")
                .hasMessageContaining("line 2: the bytes are not UTF-8 text");
    }

    @Test
    void gzipIsKnownByItsContentAndMustBeWhole() {
        byte[] whole = gzip("v\n" + "1\n".repeat(1000));
        byte[] damaged = whole.clone();
        damaged[damaged.length - 6]++;

        assertThat(Read.rows(Csv.file(write("a.csv", whole)), "v:long")).hasSize(1000);
        for (byte[] broken : new byte[][] {Arrays.copyOf(whole, whole.length - 9), Arrays.copyOf(whole, 5), damaged}) {
            assertStops(Csv.file(write("a.csv.gz", broken)), "v:long").hasMessageContaining("cut off or damaged");
        }
    }

    @Test
    void joinedGzipFilesAreReadToTheEndOrRefused() {
        byte[] first = gzip("v\n1\n");
        byte[] second = gzip("2\n");
        byte[] joined = ByteBuffer.allocate(first.length + second.length)
                .put(first)
                .put(second)
                .array();
        byte[] damaged = joined.clone();
        damaged[first.length]++;

        assertThat(Read.rows(Csv.file(write("a.csv.gz", joined)), "v:long")).hasSize(2);
        assertStops(Csv.file(write("a.csv.gz", damaged)), "v:long").hasMessageContaining("cut off or damaged");
        for (int end = first.length + 1; end < joined.length; end++) {
            assertStops(Csv.file(write("a.csv.gz", Arrays.copyOf(joined, end))), "v:long")
                    .hasMessageContaining("cut off or damaged");
        }
    }

    @Test
    void aGzipMemberMayEndAnywhereInTheBuffer() {
        byte[] header = gzip("v\n");
        byte[] row = gzip("1\n");
        int rows = 70_000;
        ByteBuffer joined =
                ByteBuffer.allocate(header.length + rows * row.length).put(header);
        while (joined.hasRemaining()) {
            joined.put(row);
        }

        assertThat(Read.rows(Csv.file(write("a.csv.gz", joined.array())), "v:long"))
                .hasSize(rows);
    }

    @Test
    void aWorkbookIsNamed() {
        assertStops(Csv.file(write("a.xlsx", HexFormat.of().parseHex("504b030414000600"))), "v:long")
                .hasMessageContaining("a.xlsx is a workbook or a zip archive");
    }

    @Test
    void otherBinaryFormatsAreNamed() {
        assertStops(Csv.file(write("a.csv", HexFormat.of().parseHex("5041523115041520"))), "v:long")
                .hasMessageContaining("a.csv is a Parquet file");
        for (String start : new String[] {"28b52ffd2400", "fd377a585a00", "425a6839314159265359"}) {
            assertStops(Json.file(write("a.json", HexFormat.of().parseHex(start))), "v:long")
                    .hasMessageContaining("a.json is packed with Zstandard, xz or bzip2");
        }
        assertThat(Read.rows(csv("PAR1,v\n1,2\n"), "v:long")).containsExactly("2");
    }

    private Csv repeated(String word, Charset charset) {
        return Csv.file(write("a.csv", ("id,v\n" + ("1," + word + "\n").repeat(200)).getBytes(charset)));
    }
}
