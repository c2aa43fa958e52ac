package dev.featwright.processor.read.query;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Tells a mistyped keyword from syntax that the parser does not know. It is one only if it stands where no name can, and
 * correcting that word alone gives a query that the parser reads.
 */
public final class Typos {

    private static final List<String> CLAUSES = List.of("FROM", "WHERE", "JOIN", "GROUP", "HAVING", "ORDER", "LIMIT");

    /** What joining two Java strings without a space leaves. */
    private static final Pattern GLUED = Pattern.compile("(.*[\\p{Ll}\\d])(" + String.join("|", CLAUSES) + ")");

    private static final String[] BEFORE_A_NAME = {",", ".", "(", "select", "as", "from", "join"};

    private static final String[] AFTER_A_NAME = {
        ",", ".", "(", ")", "=", "as", "not", "indexed", "use", "force", "ignore", "partition", "tablesample", "for"
    };

    /** Each costs a parse. */
    private static final int MOST_TRIED = 3;

    private record Correction(int index, List<String> words) {}

    private Typos() {}

    /** For a query that the parser could not read. */
    public static Optional<Flaw> find(List<Token> tokens) {
        return IntStream.range(1, tokens.size() - 1)
                .filter(i -> tokens.get(i).kind() == Token.Kind.WORD
                        && !tokens.get(i + 1).is(AFTER_A_NAME))
                .boxed()
                .flatMap(i -> corrections(tokens, i).map(words -> new Correction(i, words)))
                .limit(MOST_TRIED)
                .filter(correction -> QueryParser.parse(corrected(tokens, correction), QueryParser.PATIENCE)
                        .isPresent())
                .findFirst()
                .map(correction -> new Flaw(
                        Flaw.Kind.SYNTAX,
                        "\"" + tokens.get(correction.index).text() + "\" should be \""
                                + String.join(" ", correction.words) + "\""));
    }

    private static Stream<List<String>> corrections(List<Token> tokens, int index) {
        String word = tokens.get(index).text();
        Matcher glued = GLUED.matcher(word);
        if (glued.matches()) {
            return Stream.of(List.of(glued.group(1), glued.group(2)));
        }
        return tokens.get(index - 1).is(BEFORE_A_NAME)
                ? Stream.empty()
                : CLAUSES.stream()
                        .filter(clause -> isOneSlipFrom(word.toUpperCase(Locale.ROOT), clause))
                        .map(List::of);
    }

    /** One letter too many, too few or wrong, or two that are swapped. */
    private static boolean isOneSlipFrom(String word, String keyword) {
        int same = 0;
        while (same < Math.min(word.length(), keyword.length()) && word.charAt(same) == keyword.charAt(same)) {
            same++;
        }
        String typed = word.substring(same);
        String meant = keyword.substring(same);
        boolean swapped =
                meant.length() > 1 && typed.equals("" + meant.charAt(1) + meant.charAt(0) + meant.substring(2));
        return !typed.equals(meant)
                && (swapped
                        || tail(typed).equals(meant)
                        || typed.equals(tail(meant))
                        || tail(typed).equals(tail(meant)));
    }

    private static String tail(String text) {
        return text.isEmpty() ? text : text.substring(1);
    }

    private static List<Token> corrected(List<Token> tokens, Correction correction) {
        List<Token> result = new ArrayList<>(tokens.subList(0, correction.index));
        boolean spaced = tokens.get(correction.index).spaced();
        for (String word : correction.words) {
            result.add(new Token(Token.Kind.WORD, word, spaced));
            spaced = true;
        }
        result.addAll(tokens.subList(correction.index + 1, tokens.size()));
        return result;
    }
}
