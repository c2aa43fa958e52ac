package dev.featwright.cli.internal.command;

import dev.featwright.cli.internal.Refusal;
import dev.featwright.runtime.Pipeline;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Applies the options that were given to a pipeline, and leaves the others as the application has set them. */
final class Setup {

    private Pipeline<?, ?, ?> pipeline;

    Setup(Pipeline<?, ?, ?> pipeline) {
        this.pipeline = pipeline;
    }

    <T> Setup with(@Nullable T value, BiFunction<Pipeline<?, ?, ?>, T, Pipeline<?, ?, ?>> option) {
        if (value != null) {
            pipeline = Refusal.ifMisused(() -> option.apply(pipeline, value));
        }
        return this;
    }

    Pipeline<?, ?, ?> pipeline() {
        return pipeline;
    }
}
