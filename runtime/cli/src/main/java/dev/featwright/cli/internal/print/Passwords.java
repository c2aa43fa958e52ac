package dev.featwright.cli.internal.print;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** The passwords that a command was given. Drivers and the parser repeat what they cannot use. */
public final class Passwords {

    private static final List<Pattern> PLACES = List.of(
            Pattern.compile("(?i)(?:password|passwd|pwd|secret|token)\\w*=([^&]+)"),
            // Some drivers part their properties with semicolons, and others allow one in a password.
            Pattern.compile("(?i)(?:password|passwd|pwd|secret|token)\\w*=([^&;]+)"),
            // Kafka's login has it in quotes.
            Pattern.compile("(?i)(?:password|secret|token)\\w*\\s*=\\s*\"([^\"]+)\""),
            Pattern.compile("//[^/:@]*:(?!\\d+/)(.+)@"),
            // A location's query may be a signature, under any name.
            Pattern.compile("(?i)^(?:--[a-z-]+=)?[a-z][a-z0-9+.-]+://[^?]*\\?(.*=.*)"));

    private final List<String> known = new ArrayList<>();

    /** It knows every variable whose name ends in {@code _PASSWORD} or {@code _TOKEN}, and the URLs in arguments and in our variables. */
    public Passwords(List<String> arguments, Map<String, String> environment) {
        List<String> settings = new ArrayList<>(arguments);
        environment.forEach((name, value) -> {
            if (name.endsWith("_PASSWORD") || name.endsWith("_TOKEN")) {
                known.add(value);
            } else if (name.startsWith("FEATWRIGHT_")) {
                settings.add(value);
            }
        });
        for (int at = 0; at < settings.size(); at++) {
            if (at > 0 && settings.get(at - 1).matches("--(.+-)?(password|token)")) {
                known.add(settings.get(at));
            }
            for (Pattern place : PLACES) {
                place.matcher(settings.get(at)).results().forEach(found -> known.add(found.group(1)));
            }
        }
        known.removeIf(String::isEmpty);
        // One may be a part of another.
        known.sort(Comparator.comparingInt(String::length).reversed());
    }

    /** A password inside a longer word is chance, and hiding it there would give it away. */
    public String hideIn(String text) {
        String hidden = text;
        for (String password : known) {
            hidden = hidden.replaceAll("(?<!\\p{Alnum})" + Pattern.quote(password) + "(?!\\p{Alnum})", "***");
        }
        return hidden;
    }
}
