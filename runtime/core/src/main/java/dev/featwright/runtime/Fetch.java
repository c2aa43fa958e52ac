package dev.featwright.runtime;

/** Which source rows a run computes. */
public final class Fetch {

    /** The default: rows whose key is not stored. */
    public static final Fetch DELTA = new Fetch("DELTA");

    /** Every row. Only those that differ from the table are written. */
    public static final Fetch ALL = new Fetch("ALL");

    /**
     * Rows whose key is greater than every stored key. The cost follows the new rows and not the table, but a row that
     * arrives late with a smaller key is missed. The key must be one integer, text, UUID, date or time.
     */
    public static final Fetch AFTER_MAX_KEY = new Fetch("AFTER_MAX_KEY");

    private final String name;

    private Fetch(String name) {
        this.name = name;
    }

    @Override
    public String toString() {
        return "Fetch." + name;
    }
}
