package dev.featwright.expressions.internal.pass;

import dev.featwright.expressions.formula.Direction;
import java.util.Arrays;

/** The nodes that work member by member, or group by group. */
final class Nodes {

    private Nodes() {}

    /** Also turns -0.0 into 0.0. */
    static double finiteOrNull(double value) {
        return Double.isFinite(value) ? value + 0.0 : Double.NaN;
    }

    static double divide(double dividend, double divisor) {
        return divisor == 0 ? Double.NaN : dividend / divisor;
    }

    /** Values that are put there from outside. */
    static final class Given extends Node {
        @Override
        void fill(int from, int to) {}

        @Override
        void reserve(int size) {}
    }

    static final class Constant extends Node {

        private final double constant;

        Constant(double constant) {
            this.constant = constant;
        }

        @Override
        void fill(int from, int to) {}

        @Override
        void reserve(int size) {
            if (values.length <= size) {
                super.reserve(size);
                Arrays.fill(values, constant);
            }
        }
    }

    /** Puts a fold's neutral value in place of NULL, so that the fold needs no test in its loop. */
    static final class Filled extends Node {

        private final Node input;
        private final double neutral;

        Filled(Node input, double neutral) {
            this.input = input;
            this.neutral = neutral;
        }

        @Override
        void fill(int from, int to) {
            double[] in = input.values;
            double[] out = values;
            for (int at = from; at < to; at++) {
                out[at] = Double.isNaN(in[at]) ? neutral : in[at];
            }
        }
    }

    /** How many values before each member are not NULL, so that a count is one subtraction. */
    static final class RunningCount extends Node {

        private final Node input;

        RunningCount(Node input) {
            this.input = input;
        }

        @Override
        void fill(int from, int to) {
            double[] in = input.values;
            double[] out = values;
            int count = 0;
            out[from] = 0;
            for (int at = from; at < to; at++) {
                count += Double.isNaN(in[at]) ? 0 : 1;
                out[at + 1] = count;
            }
        }
    }

    static final class Nearest extends Node {

        private final Node input;
        private final Node periods;
        private final int step;

        Nearest(Direction direction, Node input, Node periods) {
            this.input = input;
            this.periods = periods;
            this.step = direction == Direction.BACKWARD ? 1 : -1;
        }

        @Override
        void fill(int from, int to) {
            double found = Double.NaN;
            for (int at = step > 0 ? from : to - 1; at >= from && at < to; at += step) {
                found = Double.isNaN(input.values[at]) ? found : periods.values[at];
                values[at] = found;
            }
        }
    }
}
