package dev.featwright.runtime.internal.bytecode;

import static org.objectweb.asm.Opcodes.ACC_SYNTHETIC;

import java.util.List;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;

/** A field, with the class that declares it. */
record Field(ClassNode owner, FieldNode node) {

    String id() {
        return String.join(".", owner.name, node.name);
    }

    /** The fields that capture local variables are named after them, so these go by position. */
    String stableName() {
        boolean captured = (node.access & ACC_SYNTHETIC) != 0 && node.name.startsWith("val$");
        return captured ? Integer.toString(owner.fields.indexOf(node)) : node.name;
    }

    /** The classes in its type, with those of type arguments. */
    List<String> classes() {
        return Names.classesIn(node.signature == null ? node.desc : node.signature);
    }
}
