package dev.featwright.expressions.internal.pass;

import java.util.Collection;

/**
 * A compiled formula.
 *
 * <p>No node over members needs one over groups, so the former all run first.
 */
final class Program {

    final Node[] overMembers;
    final Node[] overGroups;
    final Node result;

    Program(Collection<Node> overMembers, Collection<Node> overGroups, Node result) {
        this.overMembers = overMembers.toArray(Node[]::new);
        this.overGroups = overGroups.toArray(Node[]::new);
        this.result = result;
    }
}
