package dev.featwright.runtime.internal.bytecode;

import static org.objectweb.asm.Opcodes.ACC_PRIVATE;
import static org.objectweb.asm.Opcodes.ACC_STATIC;

import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** A method, with the class that declares it. */
public record Member(ClassNode owner, MethodNode method) {

    boolean isAny(int flags) {
        return (method.access & flags) != 0;
    }

    boolean isOverridable() {
        return !isAny(ACC_STATIC | ACC_PRIVATE) && !method.name.startsWith("<");
    }
}
