package dev.featwright.files.internal.text;

import dev.featwright.runtime.TransferException;

/** Keeps the characters of the current row, as a parser's own buffer moves on. */
public final class RowText {

    private final Lines lines;
    private char[] chars = new char[1024];
    private int used;
    private long line;

    public RowText(Lines lines) {
        this.lines = lines;
    }

    public void start(long line) {
        this.line = line;
        used = 0;
    }

    public long line() {
        return line;
    }

    public int length() {
        return used;
    }

    public void fill(Cell cell, char[] from, int offset, int length, Cell.Kind kind) {
        if (length > Limits.FIELD_CHARS) {
            throw fieldTooLong();
        }
        if (length > chars.length - used) {
            grow(used + length);
        }
        System.arraycopy(from, offset, chars, used, length);
        cell.set(chars, used, used + length, line);
        cell.mark(kind);
        used += length;
    }

    public TransferException problem(String reason) {
        return lines.problem(line, reason);
    }

    public TransferException fieldTooLong() {
        return problem("a field is longer than " + Limits.spell(Limits.FIELD_CHARS, "characters")
                + ". Shorten it, or close the quote that it opens.");
    }

    /** Nothing is copied: the earlier cells keep the old array. */
    private void grow(int needed) {
        if (needed > Limits.ROW_CHARS) {
            throw problem("the row is longer than " + Limits.spell(Limits.ROW_CHARS, "characters") + ". Shorten it.");
        }
        chars = new char[Math.min(Limits.ROW_CHARS, 2 * needed)];
    }
}
