package dev.featwright.files.internal.select;

import dev.featwright.runtime.TransferException;
import java.util.List;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.IntStream;

/** One regular expression for each segment of a path. */
record PathPattern(String text, List<Pattern> segments) {

    static final PathPattern ANY_FILE = new PathPattern("", List.of(Pattern.compile(".*", Pattern.DOTALL)));

    /** A slash, but not the one in {@code [^/]}. */
    private static final Pattern BETWEEN_SEGMENTS = Pattern.compile("(?<!\\[\\^)/");

    static PathPattern of(String text) {
        try {
            return new PathPattern(
                    text,
                    BETWEEN_SEGMENTS.splitAsStream(text).map(Pattern::compile).toList());
        } catch (PatternSyntaxException e) {
            throw new TransferException(
                    "'" + e.getPattern() + "' is not a regular expression: " + e.getDescription()
                            + ". A pattern has one for each path segment, as in 2024/.*\\.csv.",
                    e);
        }
    }

    int depth() {
        return segments.size();
    }

    boolean matches(int segment, String name) {
        return segment < depth() && segments.get(segment).matcher(name).matches();
    }

    boolean matchesPath(String path) {
        String[] names = path.split("/", -1);
        return names.length == depth() && IntStream.range(0, depth()).allMatch(at -> matches(at, names[at]));
    }

    /** The end of a sentence about the folder. */
    String selectsNothing() {
        String skipped = " Empty, hidden and temporary files are skipped.";
        return text.isEmpty()
                ? " has no file directly inside." + skipped
                        + " To read subfolders, give a pattern: matching(\".*/.*\")."
                : " has no file that matches " + text + ", with one regular expression for each path segment."
                        + skipped;
    }
}
