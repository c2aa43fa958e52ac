package dev.featwright.expressions.internal.pass;

import java.util.ArrayList;
import java.util.List;

/** Numbers the different texts of one entity from 0, in the order in which they come. */
final class TextCodes {

    private final List<String> texts = new ArrayList<>();

    /** Open addressing. A slot holds a code plus one, or 0 if it is free. */
    private int[] slots = new int[16];

    /** The slot of each code, so that clearing costs no more than filling did. */
    private int[] places = new int[0];

    int codeOf(String text) {
        int slot = slotOf(text);
        if (slots[slot] != 0) {
            return slots[slot] - 1;
        }
        texts.add(text);
        place(texts.size() - 1, slot);
        if (texts.size() * 2 > slots.length) {
            slots = new int[slots.length * 2];
            for (int code = 0; code < texts.size(); code++) {
                place(code, slotOf(texts.get(code)));
            }
        }
        return texts.size() - 1;
    }

    /** The code of a text, or -1 if it has not come. */
    int find(String text) {
        return slots[slotOf(text)] - 1;
    }

    String text(int code) {
        return texts.get(code);
    }

    int size() {
        return texts.size();
    }

    void clear() {
        for (int code = 0; code < texts.size(); code++) {
            slots[places[code]] = 0;
        }
        texts.clear();
    }

    private void place(int code, int slot) {
        places = Buffers.atLeast(places, code + 1);
        places[code] = slot;
        slots[slot] = code + 1;
    }

    private int slotOf(String text) {
        int mask = slots.length - 1;
        // Numbered texts have hashes that are neighbours, which would clump.
        int slot = Integer.reverse(text.hashCode() * 0x9E3779B9) & mask;
        while (slots[slot] != 0 && !texts.get(slots[slot] - 1).equals(text)) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }
}
