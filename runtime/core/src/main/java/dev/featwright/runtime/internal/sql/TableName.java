package dev.featwright.runtime.internal.sql;

import dev.featwright.runtime.Stage;
import dev.featwright.runtime.internal.Failure;
import dev.featwright.runtime.internal.value.Literals;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/** A table, as its database's catalogue spells it. */
public record TableName(@Nullable String schema, String name) {

    /** PostgreSQL cuts longer names in silence. */
    private static final int LONGEST_NAME_BYTES = 63;

    private static final String PART =
            "[\\p{L}\\p{M}\\p{N}_$]++|\"(?:[^\"{}\\p{Cntrl}]|\"\")++\"|`(?:[^`{}\\p{Cntrl}]|``)++`";
    private static final Pattern QUALIFIED = Pattern.compile("(?:(" + PART + ")\\.)?(" + PART + ")");

    /** Reads {@code name} or {@code schema.name} as the database would. Either part may be quoted. */
    public static Optional<TableName> read(String text, Syntax syntax) {
        Matcher parts = QUALIFIED.matcher(text.strip());
        if (!parts.matches()) {
            return Optional.empty();
        }
        String schema = parts.group(1);
        return Optional.of(new TableName(schema == null ? null : part(schema, syntax), part(parts.group(2), syntax)));
    }

    /** The name of a feature table, which must work on every database. */
    public static TableName ofFeatureTable(String text, Syntax syntax) {
        TableName table = read(text, syntax)
                .orElseThrow(() -> new Failure(
                        Stage.PLAN,
                        Literals.of(text) + " is not a table name. Write name or schema.name, with double quotes "
                                + "around a part that has more than letters, digits and underscores."));
        if (bytes(table.name) > LONGEST_NAME_BYTES) {
            throw new Failure(
                    Stage.PLAN, "The table name " + table.name + " is longer than " + LONGEST_NAME_BYTES + " bytes.");
        }
        return table;
    }

    /** A name for something that belongs to this table: readable, stable, short enough and distinct. */
    public String derive(List<String> parts) {
        CRC32 checksum = new CRC32();
        checksum.update((name + "\n" + String.join("\n", parts)).getBytes(StandardCharsets.UTF_8));
        String suffix = "_" + HexFormat.of().toHexDigits((int) checksum.getValue());
        String readable = name + "_" + String.join("_", parts);
        while (bytes(readable + suffix) > LONGEST_NAME_BYTES) {
            readable = readable.substring(0, readable.offsetByCodePoints(readable.length(), -1));
        }
        return readable + suffix;
    }

    public TableName sibling(String otherName) {
        return new TableName(schema, otherName);
    }

    private static String part(String text, Syntax syntax) {
        String mark = text.substring(0, 1);
        boolean quoted = mark.equals("\"") || mark.equals("`");
        return quoted
                ? text.substring(1, text.length() - 1).replace(mark + mark, mark)
                : syntax.unquoted().apply(text);
    }

    private static int bytes(String text) {
        return text.getBytes(StandardCharsets.UTF_8).length;
    }

    @Override
    public String toString() {
        return schema == null ? name : schema + "." + name;
    }
}
