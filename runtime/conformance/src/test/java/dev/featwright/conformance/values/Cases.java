package dev.featwright.conformance.values;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertAll;

import java.util.Collection;

/** Runs many cases on one database, since a new one for each would be slow, and reports all that fail. */
public final class Cases {
    @FunctionalInterface
    public interface Check<T> {
        void run(T item) throws Exception;
    }

    private Cases() {}

    public static <T> void each(Collection<T> cases, Check<T> check) {
        assertThat(cases).isNotEmpty();
        assertAll(cases.stream().map(item -> () -> {
            try {
                check.run(item);
            } catch (Exception | AssertionError e) {
                throw new AssertionError("[" + item + "] " + e, e);
            }
        }));
    }
}
