package dev.featwright.files.internal.text;

import dev.featwright.runtime.data.ColumnNames;
import dev.featwright.runtime.internal.value.Literals;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** Finds names as {@link ColumnNames} does, without comparing each of thousands with all the others. */
public final class Names {

    private final List<String> names;
    private final Map<String, List<Integer>> byLetters = new HashMap<>();

    public Names(List<String> names) {
        this.names = names.stream().map(Names::composed).toList();
        for (int at = 0; at < names.size(); at++) {
            byLetters
                    .computeIfAbsent(letters(this.names.get(at)), none -> new ArrayList<>())
                    .add(at);
        }
    }

    /** The positions of the names that match. */
    public List<Integer> find(String wanted) {
        String name = composed(wanted);
        List<Integer> alike = byLetters.get(letters(name));
        return alike == null
                ? List.of()
                : ColumnNames.find(name, alike.stream().map(names::get).toList()).stream()
                        .map(alike::get)
                        .toList();
    }

    /** The same, where one that is spelled exactly so does not rule out the others. */
    public List<Integer> alike(String wanted) {
        String name = composed(wanted);
        return byLetters.getOrDefault(letters(name), List.of()).stream()
                .filter(at -> !ColumnNames.find(name, List.of(names.get(at))).isEmpty())
                .toList();
    }

    /** The first few, for a message. */
    public static String some(List<String> names) {
        int shown = 30;
        return names.stream().limit(shown).map(Literals::of).collect(Collectors.joining(", "))
                + (names.size() > shown ? " and " + (names.size() - shown) + " more" : "");
    }

    /** An accent is one character on Windows, and often two on a Mac. */
    private static String composed(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFC).replace('\u00a0', ' ');
    }

    /** Its letters and digits, in lower case. */
    public static String letters(String name) {
        StringBuilder letters = new StringBuilder();
        name.toLowerCase(Locale.ROOT).chars().filter(Character::isLetterOrDigit).forEach(letters::appendCodePoint);
        return letters.toString();
    }
}
