package dev.featwright.runtime.internal;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/**
 * Remembers what is costly to work out again. Thread-safe. It starts afresh when it is full, since an application may
 * name tables without end.
 */
public final class Memo<K, V> {
    private static final int MOST_ENTRIES = 256;

    private final Map<K, V> known = new ConcurrentHashMap<>();

    public V get(K key, Supplier<V> make) {
        V value = known.get(key);
        if (value == null) {
            value = make.get();
            put(key, value);
        }
        return value;
    }

    public Optional<V> find(K key) {
        return Optional.ofNullable(known.get(key));
    }

    public void put(K key, V value) {
        if (known.size() >= MOST_ENTRIES) {
            known.clear();
        }
        known.put(key, value);
    }
}
