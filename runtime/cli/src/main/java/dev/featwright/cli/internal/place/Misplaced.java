package dev.featwright.cli.internal.place;

import dev.featwright.cli.internal.Refusal;
import java.io.File;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;

/** Says what may have been meant by a {@code --from} that names nothing. */
final class Misplaced {

    private static final int MOST_SIMILAR = 5;

    private Misplaced() {}

    /** What belongs to another flag or command. It is not repeated, since it may hold a password. */
    static void refuse(String from) {
        if (from.isBlank()) {
            throw Refusal.usage("The source is empty. Give a file, a folder, a URI, a table or a query.");
        } else if (from.matches("(?is)(jdbc:|(postgres(ql)?|mysql|mariadb|sqlite)://).*")) {
            throw Refusal.usage("The source is a database's URL. Give its JDBC URL as --from-url, as in"
                    + " jdbc:postgresql://host/shop, and a table or a query as the source.");
        } else if (from.matches("(?is)(kafka|kinesis)://.*")) {
            throw Refusal.usage("A stream has no end, so a run cannot read it. See featwright stream --help.");
        } else if (from.matches("(?is)rediss?://.*")) {
            throw Refusal.usage("Redis is no source. To keep a copy of the table there, give its URL as --to.");
        }
    }

    /** With a space or a line break before it. */
    static String hint(String from) {
        if (from.matches("(?is).*\\sfrom\\s.*") && Format.of(from).isEmpty()) {
            return " A query starts with SELECT, WITH, VALUES or TABLE.";
        } else if (from.contains("*")) {
            return " For several files, give their folder, and a regular expression as --matching.";
        } else if (from.startsWith("~")) {
            return " The shell left the ~ as it was. Write $HOME in its place.";
        }
        String similar = similarFiles(from);
        return !similar.isEmpty() || new File(from).isAbsolute()
                ? similar
                : " The working folder is " + new File("").getAbsolutePath() + ".";
    }

    /** Those of the same folder that differ in their ending or their letter case, on a line of their own, or nothing. */
    static String similarFiles(String from) {
        File meant = new File(from);
        String[] names = new File(Objects.requireNonNullElse(meant.getParent(), ".")).list();
        List<String> similar = Stream.of(Objects.requireNonNullElse(names, new String[0]))
                .filter(name -> Format.of(name).isPresent() && stem(name).equals(stem(meant.getName())))
                .sorted()
                .limit(MOST_SIMILAR)
                .map(name -> new File(meant.getParent(), name).toString())
                .toList();
        return similar.isEmpty() ? "" : "\nDid you mean " + String.join(" or ", similar) + "?";
    }

    private static String stem(String name) {
        return name.replaceFirst("(?s)\\..*", "").toLowerCase(Locale.ROOT);
    }
}
