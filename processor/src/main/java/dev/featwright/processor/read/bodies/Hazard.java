package dev.featwright.processor.read.bodies;

import java.util.List;
import java.util.function.BiConsumer;
import javax.lang.model.element.Element;
import javax.tools.Diagnostic;

/**
 * Something in a feature that makes its stored value unreliable.
 *
 * @param what the call, and the helpers that lead to it
 * @param methods the feature and those helpers
 * @param printer reports at the expression in the feature's own body
 */
public record Hazard(Kind kind, String what, List<Element> methods, BiConsumer<Diagnostic.Kind, String> printer) {

    public enum Kind {
        CLOCK,
        RANDOM,
        RECURSION
    }
}
