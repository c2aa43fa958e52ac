package dev.featwright.training.internal;

import dev.featwright.runtime.Stage;
import dev.featwright.runtime.internal.Failure;

/** Lets a long read or merge be stopped. */
final class Interrupts {

    private Interrupts() {}

    static void check() {
        if (Thread.currentThread().isInterrupted()) {
            throw new Failure(Stage.FETCH, "The work on the training set was interrupted.");
        }
    }
}
