package dev.featwright.conformance.support;

import dev.featwright.runtime.FeatwrightException;
import dev.featwright.runtime.Pipeline;
import dev.featwright.runtime.RunReport;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;

/** A run does without a second connection that is slow to come, as it may be on a busy machine. This one insists. */
public final class TwoConnections {

    private static final int ATTEMPTS = 20;

    private TwoConnections() {}

    public static RunReport run(Pipeline<?, ?, ?> pipeline) {
        for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
            AtomicBoolean hasWriter = new AtomicBoolean();
            try {
                return pipeline.filter(row -> {
                            if (!hasWriter.get() && !threads().contains("featwright-writer")) {
                                throw new OnlyOneConnection();
                            }
                            hasWriter.set(true);
                            return true;
                        })
                        .run();
            } catch (FeatwrightException e) {
                if (!(e.getCause() instanceof OnlyOneConnection)) {
                    throw e;
                }
            }
        }
        throw new AssertionError("No run wrote on a second connection.");
    }

    /** The names of the runtime's live threads. */
    public static List<String> threads() {
        return Thread.getAllStackTraces().keySet().stream()
                .map(Thread::getName)
                .filter(name -> name.startsWith("featwright-"))
                .toList();
    }

    private static final class OnlyOneConnection extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }
}
