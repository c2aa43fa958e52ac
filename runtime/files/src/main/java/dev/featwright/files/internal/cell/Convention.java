package dev.featwright.files.internal.cell;

import dev.featwright.files.internal.text.Cell;
import dev.featwright.runtime.internal.value.Literals;

/**
 * The way in which one column of one file is spelled. Every value has a say, so the outcome does not depend on the order
 * of the rows. Only a value that is ambiguous when it comes makes it look ahead.
 */
final class Convention {

    private final Spelling spelling;
    private final ColumnContext context;
    private int open;
    private String witness = "";

    Convention(Spelling spelling, ColumnContext context) {
        this.spelling = spelling;
        this.context = context;
        this.open = spelling.ways();
    }

    /** Leaves the cell's value in the spelling, or returns false if it has none. */
    boolean read(Cell cell) {
        if (isPlain(cell)) {
            return true;
        }
        if (!narrow(cell)) {
            return false;
        }
        if (isAmbiguous(cell)) {
            context.lookAhead().accept(this::isSettled);
            if (isAmbiguous(cell)) {
                return spelling.scan(cell, usualWay(cell));
            }
        }
        return spelling.scan(cell, Integer.lowestOneBit(open));
    }

    /** Learns from a cell without reading it. */
    void note(Cell cell) {
        if (!isPlain(cell)) {
            narrow(cell);
        }
    }

    void forget() {
        open = spelling.ways();
    }

    boolean isOnly(int way) {
        return open == way;
    }

    private boolean isPlain(Cell cell) {
        return spelling.scan(cell, Integer.lowestOneBit(open)) && (isSettled() || !spelling.dependsOnWay());
    }

    private boolean isSettled() {
        return Integer.bitCount(open) == 1;
    }

    private boolean narrow(Cell cell) {
        int fits = spelling.fits(cell);
        if (fits == 0) {
            return false;
        }
        if ((fits & open) == 0) {
            throw context.problem(
                    cell,
                    "has another " + spelling.question() + " than " + witness + ". Correct the file, or give "
                            + spelling.remedy() + ", which makes the others bad rows.");
        }
        if ((fits & open) != open) {
            open &= fits;
            witness = Literals.of(cell.stripped()) + " in line " + cell.line();
        }
        return true;
    }

    private boolean isAmbiguous(Cell cell) {
        spelling.scan(cell, Integer.lowestOneBit(open));
        long first = spelling.reading();
        for (int rest = open & (open - 1); rest != 0; rest &= rest - 1) {
            if (spelling.scan(cell, Integer.lowestOneBit(rest)) && spelling.reading() != first) {
                return true;
            }
        }
        return false;
    }

    private int usualWay(Cell cell) {
        int way = spelling.usualWay() & open;
        if (way == 0) {
            throw context.problem(
                    cell,
                    "is ambiguous, and nothing in the column settles the " + spelling.question() + ". Give "
                            + spelling.remedy() + ".");
        }
        return way;
    }
}
