package dev.featwright.processor.write;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Breaks a line of code that is too long, at its outermost joints first. */
final class LineBreaks {

    static final int WIDTH = 120;

    private static final String CONTINUATION = " ".repeat(8);
    private static final int QUOTED = -1;

    private final String indent;
    private final String code;

    /** How many brackets enclose each character. A bracket is outside itself. */
    private final int[] depths;

    private LineBreaks(String indent, String code) {
        this.indent = indent;
        this.code = code;
        this.depths = depths(code);
    }

    static List<String> fit(String indent, String code) {
        return indent.length() + code.length() <= WIDTH || code.startsWith("//")
                ? List.of(indent + code)
                : new LineBreaks(indent, code).broken();
    }

    /** A declaration with each parameter on a line of its own. */
    static List<String> oneToALine(String indent, String code) {
        LineBreaks line = new LineBreaks(indent, code);
        return line.breakAt(line.arguments());
    }

    private List<String> broken() {
        if (code.startsWith("\"") && depths[code.length() / 2] == QUOTED) {
            return brokenText();
        }
        List<Integer> joints = Stream.of(
                        outermost(" DEFINITION = ").filter(at -> at > 0),
                        outermost(" = ").map(at -> at + 2),
                        Stream.concat(outermost(" implements "), outermost(" throws ")),
                        outermost(" && "),
                        outermost(" -> ").map(at -> at + 3),
                        outermost(" : ").flatMap(colon -> Stream.concat(outermost(" ? "), Stream.of(colon))),
                        outermost(").").map(at -> at + 1))
                .map(Stream::toList)
                .filter(found -> !found.isEmpty())
                .findFirst()
                .orElseGet(this::fewestArgumentBreaks);
        return breakAt(joints);
    }

    /** Arguments share the next line if they can, and otherwise take one each. */
    private List<Integer> fewestArgumentBreaks() {
        List<Integer> arguments = arguments();
        boolean together =
                !arguments.isEmpty() && (indent + CONTINUATION + code.substring(arguments.get(0))).length() <= WIDTH;
        return together ? arguments.subList(0, 1) : arguments;
    }

    private List<String> breakAt(List<Integer> joints) {
        if (joints.isEmpty()) {
            return List.of(indent + code);
        }
        List<String> lines = new ArrayList<>(fit(indent, code.substring(0, joints.get(0))));
        for (int i = 0; i < joints.size(); i++) {
            int end = i + 1 < joints.size() ? joints.get(i + 1) : code.length();
            lines.addAll(fit(
                    indent + CONTINUATION, code.substring(joints.get(i), end).strip()));
        }
        return lines;
    }

    /** A string literal becomes a sum of literals, cut after spaces. */
    private List<String> brokenText() {
        List<String> lines = new ArrayList<>();
        String start = indent;
        int from = 0;
        while (start.length() + code.length() - from > WIDTH) {
            int space = code.lastIndexOf(' ', from + WIDTH - start.length() - 2);
            if (space <= from || depths[space] != QUOTED) {
                break;
            }
            lines.add(start + code.substring(from, space + 1) + '"');
            start = indent + CONTINUATION + "+ \"";
            from = space + 1;
        }
        lines.add(start + code.substring(from));
        return lines;
    }

    /** Where each argument of the first call that has any starts. */
    private List<Integer> arguments() {
        List<Integer> starts = new ArrayList<>();
        outermost("(")
                .filter(open -> open + 1 < code.length() && depths[open + 1] != 0)
                .findFirst()
                .ifPresent(open -> {
                    starts.add(open + 1);
                    for (int at = open + 1; at < code.length() - 1 && depths[at] != 0; at++) {
                        if (depths[at] == 1 && code.charAt(at) == ',') {
                            starts.add(at + 1);
                        }
                    }
                });
        return starts;
    }

    private Stream<Integer> outermost(String joint) {
        return IntStream.range(0, code.length())
                .filter(at -> depths[at] == 0 && code.startsWith(joint, at))
                .boxed();
    }

    private static int[] depths(String code) {
        int[] depths = new int[code.length()];
        int depth = 0;
        boolean quoted = false;
        boolean escaped = false;
        for (int at = 0; at < code.length(); at++) {
            char c = code.charAt(at);
            if (quoted || c == '"') {
                depths[at] = QUOTED;
                quoted = !quoted || escaped || c != '"';
                escaped = !escaped && c == '\\';
            } else if (c == '(' || c == '<') {
                depths[at] = depth++;
            } else {
                boolean closes = c == ')' || (c == '>' && !code.startsWith("->", at - 1));
                depth = closes ? Math.max(0, depth - 1) : depth;
                depths[at] = depth;
            }
        }
        return depths;
    }
}
