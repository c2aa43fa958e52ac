package dev.featwright.catalog;

/** How much of the data a catalogue shows. Each level adds to the one before, and what is left out is not in the file. */
public enum Detail {
    /** The definitions, the lineage, and the counts and times of runs. No row is read. */
    DEFINITIONS,

    /** Also how many values each column has, and how many of them differ. The page holds no value from the data. */
    COUNTS,

    /** Also ranges, means, histograms and the watermark, and common categories. Keys stay out. */
    STATISTICS,

    /** Also the first rows, the most frequent values of any text, quarantined rows, and error messages, which quote rows. */
    ROWS
}
