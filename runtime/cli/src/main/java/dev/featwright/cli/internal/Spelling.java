package dev.featwright.cli.internal;

import dev.featwright.runtime.internal.NameList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Names as the command line spells them. */
public final class Spelling {

    private static final Pattern WORD_START = Pattern.compile("(?<=[a-z0-9])(?=[A-Z])");

    private Spelling() {}

    /** {@code lockTimeout} gives {@code lock-timeout}, and {@code CREATE_ONLY} gives {@code create-only}. */
    public static String kebab(String javaName) {
        return WORD_START.matcher(javaName).replaceAll("-").replace('_', '-').toLowerCase(Locale.ROOT);
    }

    /** A sentence that lists what could have been named, with a space before it, or nothing. */
    public static String choices(String label, List<String> names) {
        return names.isEmpty() ? "" : " " + label + ": " + NameList.of(names) + ".";
    }
}
