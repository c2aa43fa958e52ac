package dev.featwright.processor.read.bodies;

import com.sun.source.tree.Tree;
import javax.lang.model.element.Element;

/** An expression of interest in a method's body. */
sealed interface Use {

    Tree tree();

    /** Of another method of the record. */
    record Call(Tree tree, Element method) implements Use {}

    /** Of the clock or a random source. */
    record Read(Tree tree, Hazard.Kind kind, String what) implements Use {}
}
