package dev.featwright.processor.read;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.function.ToLongFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Spelling: default names, and the nearest name to a wrong one. */
final class Names {

    private static final Pattern WORD_START =
            Pattern.compile("(?<=[\\p{Ll}\\p{N}])(?=\\p{Lu})|(?<=\\p{Lu})(?=\\p{Lu}\\p{Ll})");

    private static final int MOST_LISTED = 30;

    private Names() {}

    /** {@code orderToShipDays} gives {@code order_to_ship_days}, and {@code htmlURLCount} gives {@code html_url_count}. */
    static String snakeCase(CharSequence name) {
        return WORD_START.matcher(name).replaceAll("_").toLowerCase(Locale.ROOT);
    }

    static String capitalise(CharSequence name) {
        return Character.toUpperCase(name.charAt(0)) + name.toString().substring(1);
    }

    /** A sentence with a space before it, or nothing where no name is near. */
    static String suggest(String wrong, Collection<String> names) {
        ToLongFunction<String> distance = name -> distance(loose(wrong), loose(name));
        return names.stream()
                .filter(name ->
                        distance.applyAsLong(name) <= Math.min(name.length() - 1, Math.max(2, name.length() / 3)))
                .min(Comparator.comparingLong(distance))
                .map(name -> " Did you mean \"" + name + "\"?")
                .orElse("");
    }

    /** The first few, where they would fill a screen. */
    static String list(Collection<String> names) {
        String first = String.join(", ", names.stream().limit(MOST_LISTED).toList());
        int more = names.size() - MOST_LISTED;
        return names.isEmpty() ? "none" : more > 0 ? first + " and " + more + " more" : first;
    }

    /** The form in which a source's columns are matched. */
    static String loose(String name) {
        return name.toLowerCase(Locale.ROOT).replace("_", "").replace(" ", "");
    }

    private static int distance(String from, String to) {
        int[] costs = IntStream.rangeClosed(0, to.length()).toArray();
        for (int i = 1; i <= from.length(); i++) {
            int diagonal = costs[0]++;
            for (int j = 1; j <= to.length(); j++) {
                int replaced = diagonal + (from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1);
                diagonal = costs[j];
                costs[j] = Math.min(replaced, Math.min(costs[j], costs[j - 1]) + 1);
            }
        }
        return costs[to.length()];
    }
}
