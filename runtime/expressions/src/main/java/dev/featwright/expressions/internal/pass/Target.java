package dev.featwright.expressions.internal.pass;

/** A formula, and the series that takes its result. */
record Target(Program program, Values series) {

    void run(Machine machine, int rows) {
        series.set(machine.run(program), rows);
    }
}
