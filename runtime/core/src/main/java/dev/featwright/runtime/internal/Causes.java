package dev.featwright.runtime.internal;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A failure and its causes, outermost first. */
public final class Causes {

    /** A chain may be a ring. */
    private static final int MOST = 20;

    private Causes() {}

    public static List<Throwable> of(Throwable failure) {
        return Stream.<@Nullable Throwable>iterate(failure, Objects::nonNull, Throwable::getCause)
                .limit(MOST)
                .toList();
    }

    public static <T extends Throwable> Optional<T> first(Class<T> kind, Throwable failure) {
        return of(failure).stream().filter(kind::isInstance).map(kind::cast).findFirst();
    }
}
