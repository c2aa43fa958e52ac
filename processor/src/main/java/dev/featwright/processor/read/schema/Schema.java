package dev.featwright.processor.read.schema;

import dev.featwright.processor.read.query.Relation;
import dev.featwright.processor.read.query.Tables;
import dev.featwright.processor.read.query.Token;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The tables and views so far, by their lower-case names as written, qualified or not. */
final class Schema implements Tables {

    /** Stands for a Flyway placeholder, whose value is not known here. */
    static final String PLACEHOLDER = "__placeholder__";

    /** The databases' own tables, and those that Featwright or Flyway makes. */
    private static final Pattern MADE_ELSEWHERE =
            Pattern.compile("(?:pg|sqlite|pragma|featwright|flyway)_.*|.*_features|dual|only|seq_\\d.*");

    private final Map<String, Relation> relations = new LinkedHashMap<>();

    /** Words of statements that were not followed. Any of them may be a table. */
    private final Set<String> mentioned = new HashSet<>();

    /** The words of each view's query. Any of them may be a table that it reads. */
    private final Map<String, Set<String>> viewWords = new HashMap<>();

    private boolean hasUnnamedTables;

    @Override
    public Optional<Relation> find(String name) {
        List<String> matches = matches(name);
        if (matches.size() == 1) {
            return Optional.ofNullable(relations.get(matches.get(0)));
        }
        boolean inOtherSchema = name.contains(".")
                && !name.startsWith("public.")
                && !name.startsWith("main.")
                && relations.keySet().stream().noneMatch(known -> known.startsWith(qualifier(name)));
        boolean mayExist = !matches.isEmpty()
                || inOtherSchema
                || hasUnnamedTables
                || mentioned.containsAll(Token.words(simple(name)))
                || MADE_ELSEWHERE.matcher(simple(name)).matches();
        return mayExist ? Optional.of(Relation.UNKNOWN) : Optional.empty();
    }

    @Override
    public List<String> names() {
        return List.copyOf(relations.keySet());
    }

    Relation get(String name) {
        return find(name).orElse(Relation.UNKNOWN);
    }

    boolean has(String name) {
        return relations.containsKey(name);
    }

    void create(String name, Relation relation) {
        hasUnnamedTables |= simple(name).contains(PLACEHOLDER);
        viewWords.remove(name);
        put(name, relation);
    }

    /** Makes a view unknown as soon as something among the words of its query changes. */
    void dependOn(String view, Set<String> words) {
        matches(view).forEach(match -> viewWords.put(match, words));
    }

    void change(String name, Relation relation) {
        List<String> matches = matches(name);
        if (matches.isEmpty()) {
            create(name, Relation.UNKNOWN);
        }
        matches.forEach(match -> put(match, matches.size() == 1 ? relation : Relation.UNKNOWN));
    }

    void drop(String name) {
        List<String> matches = matches(name);
        if (matches.size() == 1) {
            relations.remove(matches.get(0));
            viewWords.remove(matches.get(0));
        }
    }

    void rename(String from, String to) {
        Relation relation = get(from);
        Set<String> words = matches(from).stream()
                .flatMap(match -> viewWords.getOrDefault(match, Set.of()).stream())
                .collect(Collectors.toSet());
        String name = to.contains(".") ? to : qualifier(from) + to;
        drop(from);
        create(name, relation);
        dependOn(name, words);
    }

    /** Makes the tables among these words unknown. */
    void forget(Set<String> words) {
        mentioned.addAll(words);
        names().stream().filter(name -> isAmong(name, words)).forEach(name -> put(name, Relation.UNKNOWN));
    }

    /** Views follow the types and NULLs of their tables, and on SQLite their columns too. */
    private void put(String name, Relation relation) {
        if (!relation.equals(relations.put(name, relation))) {
            viewWords.forEach((view, words) -> {
                if (!view.equals(name) && isAmong(name, words)) {
                    put(view, Relation.UNKNOWN);
                }
            });
        }
    }

    private static boolean isAmong(String name, Set<String> words) {
        return words.containsAll(Token.words(simple(name)));
    }

    /** The search path is not known, so a name without a schema matches one in any. */
    private List<String> matches(String name) {
        if (relations.containsKey(name)) {
            return List.of(name);
        }
        return relations.keySet().stream()
                .filter(known -> simple(known).equals(simple(name)) && (isOpen(known) || isOpen(name)))
                .toList();
    }

    private static boolean isOpen(String name) {
        return !name.contains(".") || qualifier(name).contains(PLACEHOLDER);
    }

    private static String qualifier(String name) {
        return name.substring(0, name.lastIndexOf('.') + 1);
    }

    private static String simple(String name) {
        return name.substring(name.lastIndexOf('.') + 1);
    }
}
