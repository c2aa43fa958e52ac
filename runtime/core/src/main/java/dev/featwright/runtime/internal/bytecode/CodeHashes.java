package dev.featwright.runtime.internal.bytecode;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Digests of the code behind a record's features. A missed change is a silently wrong table and a false alarm is only a
 * backfill, so whatever is in doubt counts.
 *
 * <p>{@link ClassFiles} reads class resources, and {@link Normaliser} removes what only the compiler decided. Each
 * method and type becomes a {@link Node} of a {@link Graph}, whose hash covers all that it refers to, by content and not
 * by name. Two things depend on the feature as a whole, and are added by {@link Closure}: the overriding methods that
 * its calls can land in, and the parts of static initialisers that shape the fields it uses.
 */
public final class CodeHashes {

    /** Stored beside fingerprints; raised whenever the same code would hash differently. */
    public static final int SCHEME = 1;

    private CodeHashes() {}

    /** For each named method: a hex digest of the code that decides its result. */
    public static Map<String, String> of(Class<?> record, List<String> methods) {
        Graph graph = new Graph(record);
        EntryPoints entryPoints = new EntryPoints(graph);
        Closure closure = new Closure(graph);
        Map<String, String> digests = new LinkedHashMap<>();
        for (String method : methods) {
            digests.put(method, closure.digest(entryPoints.feature(method)));
        }
        return Collections.unmodifiableMap(digests);
    }
}
