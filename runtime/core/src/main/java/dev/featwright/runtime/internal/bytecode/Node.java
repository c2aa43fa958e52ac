package dev.featwright.runtime.internal.bytecode;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** A piece of code: its own text, and the pieces that it refers to. It is described when it is first needed. */
final class Node {

    final StringBuilder text = new StringBuilder();
    final List<Node> links = new ArrayList<>();

    /** Its own at first. Once it is hashed, that of all that it links to as well. */
    Reach reach = new Reach();

    /** Empty until it is hashed. */
    String hash = "";

    private final Consumer<Node> description;

    Node(Consumer<Node> description) {
        this.description = description;
    }

    void describe() {
        description.accept(this);
    }

    /** Each word carries its length, so no string constant can pass for code. */
    void write(String... words) {
        for (String word : words) {
            text.append(word.length()).append(':').append(word);
        }
    }

    void write(int number) {
        text.append(number).append(';');
    }

    void link(Node other) {
        text.append('>');
        links.add(other);
    }
}
