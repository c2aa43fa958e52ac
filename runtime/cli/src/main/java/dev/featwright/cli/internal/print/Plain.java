package dev.featwright.cli.internal.print;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.HexFormat;
import java.util.stream.Collectors;

/** Keeps what comes from data from steering a terminal, by spelling control characters out. */
public final class Plain {

    private Plain() {}

    /** For text of several lines. */
    public static String lines(String text) {
        return text.lines().map(Plain::line).collect(Collectors.joining("\n"));
    }

    /** For a value, which must not start a line of its own. The result is also fit for a Java string. */
    public static String line(String text) {
        StringBuilder plain = new StringBuilder(text.length());
        text.codePoints().forEach(point -> {
            switch (point) {
                case '\n' -> plain.append("\\n");
                case '\r' -> plain.append("\\r");
                case '\t' -> plain.append("\\t");
                default -> append(point, plain);
            }
        });
        return plain.toString();
    }

    /** With spaces for its tabs, which would be spelled out. */
    public static String trace(Throwable failure) {
        StringWriter trace = new StringWriter();
        failure.printStackTrace(new PrintWriter(trace));
        return trace.toString().replace("\t", "    ");
    }

    private static void append(int point, StringBuilder plain) {
        boolean steers = switch (Character.getType(point)) {
            case Character.CONTROL, Character.SURROGATE, Character.LINE_SEPARATOR, Character.PARAGRAPH_SEPARATOR ->
                true;
            // These two join letters and emoji, where the others turn text around or hide.
            case Character.FORMAT -> point != 0x200C && point != 0x200D;
            default -> false;
        };
        if (!steers) {
            plain.appendCodePoint(point);
            return;
        }
        for (char unit : Character.toChars(point)) {
            plain.append('\\').append('u').append(HexFormat.of().toHexDigits(unit));
        }
    }
}
