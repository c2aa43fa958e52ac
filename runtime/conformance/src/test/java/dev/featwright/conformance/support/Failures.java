package dev.featwright.conformance.support;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.featwright.runtime.FeatwrightException;
import dev.featwright.runtime.Stage;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;

public final class Failures {

    private Failures() {}

    /** The error of work that must fail in the given stage. */
    public static FeatwrightException failureOf(Stage stage, ThrowingCallable work) {
        FeatwrightException failure = catchThrowableOfType(FeatwrightException.class, work);
        assertThat(failure).as("a failure in %s", stage).isNotNull();
        assertThat(failure.stage()).as("the stage of: %s", failure.getMessage()).isEqualTo(stage);
        return failure;
    }
}
