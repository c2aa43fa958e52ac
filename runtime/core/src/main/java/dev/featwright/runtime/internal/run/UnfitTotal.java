package dev.featwright.runtime.internal.run;

import dev.featwright.runtime.Stage;
import dev.featwright.runtime.internal.Failure;

/** Rows that are good by themselves have a total that its column cannot hold. */
final class UnfitTotal extends Failure {

    private static final long serialVersionUID = 1L;

    UnfitTotal(String feature, String key, String reason) {
        super(Stage.WRITE, "The feature \"" + feature + "\" of " + key + " cannot be merged: " + reason + ".");
    }
}
