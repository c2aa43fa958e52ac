package dev.featwright.conformance.faults;

/**
 * One run that a worker is asked for.
 *
 * @param commitEvery 0 for a single commit
 * @param call which call to the driver {@link Signal#AT_CALL} means
 */
record Command(boolean richer, int chunkSize, int commitEvery, Signal signal, int call) {

    /** When the worker says that the moment for a fault has come. */
    enum Signal {
        NEVER,
        /** The run goes on, so the fault meets it wherever it has got to. */
        AT_CALL,
        /** The run waits to be killed. */
        AFTER_FIRST_CHUNK,
        /** The run waits to be killed. */
        AFTER_COMMIT
    }

    static Command run(boolean richer) {
        return new Command(richer, 1, 0, Signal.NEVER, 0);
    }

    static Command parse(String line) {
        String[] words = line.split(" ", -1);
        return new Command(
                Boolean.parseBoolean(words[0]),
                Integer.parseInt(words[1]),
                Integer.parseInt(words[2]),
                Signal.valueOf(words[3]),
                Integer.parseInt(words[4]));
    }

    Command signalling(Signal when, int atCall) {
        return new Command(richer, chunkSize, commitEvery, when, atCall);
    }

    String line() {
        return richer + " " + chunkSize + " " + commitEvery + " " + signal + " " + call;
    }
}
