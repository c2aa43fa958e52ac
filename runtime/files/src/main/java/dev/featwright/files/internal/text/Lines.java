package dev.featwright.files.internal.text;

import dev.featwright.runtime.TransferException;

/** Text whose places a message can name. */
public interface Lines {

    String locate(long line);

    default TransferException problem(long line, String reason) {
        return new TransferException(locate(line) + ": " + reason);
    }
}
