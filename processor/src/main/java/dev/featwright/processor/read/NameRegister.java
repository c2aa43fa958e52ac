package dev.featwright.processor.read;

import dev.featwright.Feature;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.element.TypeElement;

/** The names that one feature table and its generated record use. It reports those that some database could not. */
final class NameRegister {

    private static final int LONGEST_BYTES = 63;
    private static final Pattern UNUSABLE = Pattern.compile("[{}\\p{Cntrl}\\x{10000}-\\x{10FFFF}]|^\\s|\\s$");
    private static final String PART = "[\\p{L}\\p{N}_$]++|\"[^\"]++\"|`[^`]++`";
    private static final Pattern TABLE = Pattern.compile("(?:(?:" + PART + ")\\.)?(" + PART + ")");

    private final Findings findings;
    private final Map<String, String> labelsByColumn = new HashMap<>();
    private final List<String> columns = new ArrayList<>();

    /** No record component may have one of these names. */
    private final Set<String> accessors = new HashSet<>(
            List.of("clone", "finalize", "getClass", "hashCode", "notify", "notifyAll", "toString", "wait"));

    NameRegister(Findings findings) {
        this.findings = findings;
    }

    /** Every column so far, with those whose type is at fault, so that one mistake gives one message. */
    List<String> columns() {
        return columns;
    }

    void claim(Member member, String accessor, String column) {
        Position position = member.position().attribute(Feature.class, "name");
        check(member.label(), column, "_", position);
        columns.add(column);
        String earlier = labelsByColumn.putIfAbsent(column.toLowerCase(Locale.ROOT), member.label());
        if (earlier != null) {
            findings.add(Problem.NAME_CLASH, position, earlier, member.label(), column);
        } else if (!accessors.add(accessor)) {
            findings.add(Problem.ACCESSOR_CLASH, member.position(), member.label(), accessor);
        }
    }

    void checkTable(String table, TypeElement record, Position position) {
        Matcher parts = TABLE.matcher(table);
        if (parts.matches()) {
            String name = parts.group(1).replaceAll("^[\"`]|[\"`]$", "");
            check("The table of " + record.getSimpleName(), name, "featwright_", position);
        } else {
            findings.add(Problem.BAD_TABLE_NAME, position, table, record.getSimpleName());
        }
    }

    private void check(String label, String name, String reservedPrefix, Position position) {
        int bytes = name.getBytes(StandardCharsets.UTF_8).length;
        if (name.toLowerCase(Locale.ROOT).startsWith(reservedPrefix)) {
            findings.add(Problem.RESERVED_NAME, position, label, name, reservedPrefix);
        } else if (bytes > LONGEST_BYTES) {
            findings.add(Problem.LONG_NAME, position, label, name, bytes);
        } else if (UNUSABLE.matcher(name).find()) {
            findings.add(Problem.BAD_NAME, position, label, name);
        }
    }
}
