package dev.featwright.processor.read.bodies;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The JDK's clocks and random sources, as one file can name them. */
final class Volatiles {

    private static final Pattern CLOCKS =
            Pattern.compile("java\\.(?:time\\.\\w+\\.now|time\\.Clock\\.(?:system\\w*|tick\\w+)"
                    + "|time\\.InstantSource\\.system|lang\\.System\\.(?:currentTimeMillis|nanoTime)"
                    + "|util\\.(?:Date\\.new|GregorianCalendar\\.new|Calendar\\.getInstance))");
    private static final Pattern RANDOMS = Pattern.compile("java\\.(?:lang\\.(?:Strict)?Math\\.random"
            + "|util\\.(?:UUID\\.randomUUID|(?:Splittable)?Random\\.new|Collections\\.shuffle"
            + "|concurrent\\.ThreadLocalRandom\\.current|random\\.RandomGenerator\\.(?:getDefault|of))"
            + "|security\\.SecureRandom\\.(?:new|getInstance\\w*))");
    private static final Pattern GENERATORS = Pattern.compile("java\\.[\\w.]*\\.\\w*Random(?:Generator)?");
    private static final Pattern TIME_TYPES = Pattern.compile(
            "Instant|Local(?:Date|Time|DateTime)|Offset(?:Date)?Time|ZonedDateTime|Year(?:Month)?|MonthDay");
    private static final Pattern ZONE = Pattern.compile("(?:[\\w.]+\\.)?(?:Zone(?:Id|Offset)\\..*|UTC)");

    private final Map<String, String> imported = new HashMap<>();
    private final List<String> openPrefixes = new ArrayList<>(List.of("", "java.lang."));

    private final Predicate<String> isUsersType;
    private final Set<String> zoneFields;

    Volatiles(CompilationUnitTree file, Predicate<String> isUsersType, Set<String> zoneFields) {
        this.zoneFields = zoneFields;
        this.isUsersType = isUsersType;
        file.getImports().forEach(declaration -> {
            String name = declaration.getQualifiedIdentifier().toString();
            if (name.endsWith("*")) {
                openPrefixes.add(name.substring(0, name.length() - 1));
            } else {
                imported.put(name.substring(name.lastIndexOf('.') + 1), name);
            }
        });
    }

    static boolean isZone(String type) {
        return type.equals("java.time.ZoneId") || type.equals("java.time.ZoneOffset");
    }

    static boolean isGenerator(String type) {
        return GENERATORS.matcher(type).matches();
    }

    /** {@code method} is {@code new} for a constructor, and {@code receiver} is empty for a static import. */
    Optional<Hazard.Kind> of(String receiver, String method, List<? extends Tree> arguments) {
        String first = receiver.isEmpty() ? method : receiver;
        String rest = receiver.isEmpty() ? "" : "." + method;
        Stream<String> meanings = imported.containsKey(first)
                ? Stream.of(imported.get(first) + rest)
                : openPrefixes.stream().map(prefix -> prefix + first + rest);
        return meanings.flatMap(name -> kind(name, arguments).stream())
                .findFirst()
                .filter(kind -> imported.containsKey(first) || !isUsersType.test(first));
    }

    private Optional<Hazard.Kind> kind(String name, List<? extends Tree> arguments) {
        boolean clock = CLOCKS.matcher(name).matches();
        if ((!clock && !RANDOMS.matcher(name).matches()) || isFixed(name, arguments)) {
            return Optional.empty();
        }
        return Optional.of(clock ? Hazard.Kind.CLOCK : Hazard.Kind.RANDOM);
    }

    /** A seed, a given time, or a clock or generator from the caller. */
    private boolean isFixed(String name, List<? extends Tree> arguments) {
        if (name.endsWith(".now")) {
            return !TIME_TYPES.matcher(name.split("\\.", -1)[2]).matches()
                    || !arguments.stream()
                            .map(Tree::toString)
                            .allMatch(argument -> zoneFields.contains(argument)
                                    || ZONE.matcher(argument).matches());
        } else if (name.endsWith(".shuffle")) {
            return arguments.size() > 1;
        }
        return name.endsWith(".new") && !arguments.isEmpty() && !name.contains("SecureRandom");
    }
}
