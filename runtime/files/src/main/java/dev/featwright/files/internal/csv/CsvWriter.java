package dev.featwright.files.internal.csv;

import dev.featwright.files.internal.cell.FormulaGuard;
import dev.featwright.files.internal.target.FileFormat;
import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.data.ValueType;
import dev.featwright.runtime.data.Vector;
import dev.featwright.runtime.internal.value.Micros;
import dev.featwright.runtime.internal.value.TimeText;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.UUID;
import java.util.regex.Pattern;

/** Spells each type so that other tools recognise it. NULL is an empty field, and text is always in quotes. */
final class CsvWriter implements FileFormat.Writer {

    private static final int BUFFER_CHARS = 1 << 15;
    private static final Pattern PLAIN_NAME = Pattern.compile("(?U)\\w+([ .]\\w+)*");
    private static final HexFormat HEX = HexFormat.of().withPrefix("\\x").withUpperCase();

    private final OutputStreamWriter out;
    private final char separator;
    private final StringBuilder text = new StringBuilder();

    CsvWriter(OutputStreamWriter out, char separator, Schema columns) {
        this.out = out;
        this.separator = separator;
        for (String name : columns.names()) {
            if (PLAIN_NAME.matcher(name).matches()) {
                text.append(name);
            } else {
                appendQuoted(name);
            }
            text.append(separator);
        }
        endLine();
    }

    @Override
    public void write(Batch rows) throws IOException {
        for (int row = 0; row < rows.size(); row++) {
            for (int column = 0; column < rows.width(); column++) {
                if (!rows.vector(column).isNull(row)) {
                    append(rows.vector(column), row);
                }
                text.append(separator);
            }
            endLine();
            if (text.length() > BUFFER_CHARS) {
                drain();
            }
        }
    }

    private void append(Vector vector, int row) {
        switch (vector.type()) {
            case BOOLEAN -> text.append(vector.getLong(row) != 0);
            case BYTE, SHORT, INT, LONG -> text.append(vector.getLong(row));
            case FLOAT -> text.append((float) vector.getDouble(row));
            case DOUBLE -> text.append(vector.getDouble(row));
            case TEXT -> appendQuoted((String) vector.getObject(row));
            case DECIMAL -> appendDecimal((BigDecimal) vector.getObject(row));
            case UUID -> text.append(vector.getObject(row));
            case BYTES -> appendQuoted(HEX.formatHex((byte[]) vector.getObject(row)));
            case DATE, TIME -> text.append(TimeText.format(vector.type(), vector.getLong(row)));
            case DATE_TIME, INSTANT -> appendTime(vector.type(), vector.getLong(row));
            case DURATION -> text.append(TimeText.formatDuration(vector.getLong(row)));
            case FLOAT_ARRAY -> appendQuoted(Arrays.toString((float[]) vector.getObject(row)));
            case DOUBLE_ARRAY -> appendQuoted(Arrays.toString((double[]) vector.getObject(row)));
        }
    }

    /** Without the zeros that pad it to its scale. One decimal stays, or a reader could take the column for integers. */
    private void appendDecimal(BigDecimal value) {
        text.append(value.toPlainString());
        for (int decimals = value.scale(); decimals > 1 && text.charAt(text.length() - 1) == '0'; decimals--) {
            text.setLength(text.length() - 1);
        }
    }

    /** Always with decimals: pandas takes the form of a whole column from its first value. */
    private void appendTime(ValueType type, long micros) {
        text.append(TimeText.format(type, micros))
                .append(micros % Micros.PER_SECOND == 0 ? ".000000" : "")
                .append(type == ValueType.INSTANT ? "+00:00" : "");
    }

    private void appendQuoted(String value) {
        text.append('"').append(FormulaGuard.add(value).replace("\"", "\"\"")).append('"');
    }

    private void endLine() {
        text.setCharAt(text.length() - 1, '\n');
    }

    private void drain() throws IOException {
        out.append(text);
        text.setLength(0);
    }

    @Override
    public void finish() throws IOException {
        drain();
        out.close();
    }

    @Override
    public void close() throws IOException {
        out.close();
    }
}
