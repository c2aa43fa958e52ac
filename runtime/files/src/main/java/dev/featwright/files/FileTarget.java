package dev.featwright.files;

import dev.featwright.runtime.Target;

/** One file that holds the whole table, and is replaced at once whenever the table has changed. */
public interface FileTarget extends Target {

    /** Makes the location a folder, which gets a new file for each delivery: first every row, then the changes. */
    Target append();
}
