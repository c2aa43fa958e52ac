package dev.featwright.processor.write;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** The text and the layout of comments. */
final class Javadoc {

    private static final Pattern PLAIN_NAME = Pattern.compile("[\\w.]+");
    private static final Pattern CONTROL = Pattern.compile("\\p{Cc}");
    private static final Pattern SPACE_BETWEEN_WORDS = Pattern.compile("(?<!\\{@(?:code|link)) +");

    private Javadoc() {}

    /** Plain text that cannot end or alter a comment. */
    static String text(String text) {
        return CONTROL.matcher(text)
                .replaceAll(" ")
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("@", "&#64;")
                .replace("\\", "&#92;")
                .replace("*/", "*&#47;");
    }

    /** In quotes, since Error Prone takes a word in a code tag for a misspelt component. */
    static String name(String name) {
        return PLAIN_NAME.matcher(name).matches() ? '"' + name + '"' : text(name);
    }

    /** One line where that fits. */
    static List<String> comment(String indent, List<String> paragraphs) {
        String single = indent + "/** " + paragraphs.get(0) + " */";
        if (paragraphs.size() == 1 && single.length() <= LineBreaks.WIDTH) {
            return List.of(single);
        }
        List<String> lines = new ArrayList<>(List.of(indent + "/**"));
        for (String paragraph : paragraphs) {
            StringBuilder line = new StringBuilder();
            for (String word : SPACE_BETWEEN_WORDS.split(paragraph, -1)) {
                if (!line.isEmpty() && (indent + " *" + line + " " + word).length() > LineBreaks.WIDTH) {
                    lines.add(indent + " *" + line);
                    line = new StringBuilder(paragraph.startsWith("@") ? "    " : "");
                }
                line.append(' ').append(word);
            }
            lines.add(indent + " *" + line);
        }
        lines.add(indent + " */");
        return lines;
    }
}
