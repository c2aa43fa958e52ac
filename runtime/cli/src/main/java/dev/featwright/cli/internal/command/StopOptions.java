package dev.featwright.cli.internal.command;

import java.time.Duration;
import java.util.function.BooleanSupplier;
import picocli.CommandLine.Option;

/** How a long-running command ends. */
final class StopOptions {

    private static final long MILLIS_BETWEEN_LOOKS = 200;

    @Option(
            names = "--stop-timeout",
            paramLabel = "TIME",
            description = "How long the work at hand may go on after SIGTERM, before it is rolled back. Default: 20s.")
    Duration timeout = Duration.ofSeconds(20);

    /** Never zero, since the first interrupt only ends the wait, and the second is what reaches the work. */
    Duration patience() {
        return timeout.isZero() ? Duration.ofMillis(MILLIS_BETWEEN_LOOKS) : timeout;
    }

    /** Returns also at a stop, and clears its interrupt, so that the work can be closed in peace. */
    static void waitWhile(BooleanSupplier running) {
        try {
            while (running.getAsBoolean()) {
                Thread.sleep(MILLIS_BETWEEN_LOOKS);
            }
        } catch (InterruptedException stop) {
            return;
        }
    }
}
