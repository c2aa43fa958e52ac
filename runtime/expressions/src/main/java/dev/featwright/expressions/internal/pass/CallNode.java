package dev.featwright.expressions.internal.pass;

import dev.featwright.expressions.formula.Operation;
import java.util.List;

/** An {@link Operation} on whole arrays. NaN spreads through arithmetic and fails comparisons, as NULL does. */
final class CallNode extends Node {

    private final Operation operation;
    private final Node[] arguments;

    CallNode(Operation operation, List<Node> arguments) {
        this.operation = operation;
        this.arguments = arguments.toArray(Node[]::new);
    }

    @Override
    void fill(int from, int to) {
        double[] out = values;
        double[] first = arguments[0].values;
        switch (operation) {
            case SUBTRACT -> subtract(out, first, arguments[1].values, from, to);
            case MULTIPLY -> multiply(out, first, arguments[1].values, from, to);
            case DIVIDE -> divide(out, first, arguments[1].values, from, to);
            case ABS -> abs(out, first, from, to);
            case LN -> ln(out, first, from, to);
            case IF_GREATER -> choose(out, first, false, from, to);
            case IF_AT_LEAST -> choose(out, first, true, from, to);
        }
    }

    private static void subtract(double[] out, double[] left, double[] right, int from, int to) {
        for (int at = from; at < to; at++) {
            out[at] = left[at] - right[at];
        }
    }

    private static void multiply(double[] out, double[] left, double[] right, int from, int to) {
        for (int at = from; at < to; at++) {
            out[at] = left[at] * right[at];
        }
    }

    static void divide(double[] out, double[] left, double[] right, int from, int to) {
        for (int at = from; at < to; at++) {
            out[at] = Nodes.divide(left[at], right[at]);
        }
    }

    private static void abs(double[] out, double[] in, int from, int to) {
        for (int at = from; at < to; at++) {
            out[at] = Math.abs(in[at]);
        }
    }

    /** {@code Math.log} may differ in the last bit between machines, and before and after it is compiled. */
    private static void ln(double[] out, double[] in, int from, int to) {
        for (int at = from; at < to; at++) {
            out[at] = StrictMath.log(in[at]);
        }
    }

    private void choose(double[] out, double[] left, boolean orEqual, int from, int to) {
        double[] right = arguments[1].values;
        double[] then = arguments[2].values;
        double[] otherwise = arguments[3].values;
        for (int at = from; at < to; at++) {
            double ifSo = then[at];
            double ifNot = otherwise[at];
            out[at] = (orEqual ? left[at] >= right[at] : left[at] > right[at]) ? ifSo : ifNot;
        }
    }
}
