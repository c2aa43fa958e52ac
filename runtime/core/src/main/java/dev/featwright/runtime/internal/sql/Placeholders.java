package dev.featwright.runtime.internal.sql;

import java.util.Collections;
import java.util.Map;

/** Fills {@code {names}} in one pass, so that what is filled in, such as the user's query, is never read again. */
public final class Placeholders {

    private Placeholders() {}

    /** Fills a placeholder that stands for {@code count} groups of {@code width} parameters. */
    public static String marks(String template, String placeholder, int count, int width) {
        String marks = String.join(", ", Collections.nCopies(width, "?"));
        String group = width == 1 && placeholder.equals("keys") ? marks : "(" + marks + ")";
        return fill(template, Map.of(placeholder, String.join(", ", Collections.nCopies(count, group))));
    }

    /** A placeholder that has no value stays. */
    public static String fill(String template, Map<String, String> values) {
        StringBuilder filled = new StringBuilder();
        int done = 0;
        for (int open = template.indexOf('{'); open >= 0; open = template.indexOf('{', done)) {
            int end = template.indexOf('}', open) + 1;
            filled.append(template, done, open)
                    .append(values.getOrDefault(template.substring(open + 1, end - 1), template.substring(open, end)));
            done = end;
        }
        return filled.append(template, done, template.length()).toString();
    }
}
