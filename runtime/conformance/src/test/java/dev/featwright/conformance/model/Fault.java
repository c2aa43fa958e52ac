package dev.featwright.conformance.model;

import java.util.List;
import java.util.Random;

/** The failure of the {@code nth} call of one kind. */
record Fault(Call call, int nth, Effect effect) {
    static final Fault NONE = new Fault(Call.ANY, 0, Effect.BEFORE);

    enum Call {
        /** Whatever begins or ends a transaction, or sends a statement or COPY data. */
        ANY,
        COMMIT,
        /** A statement that changes rows, or a call of COPY. */
        WRITE,
        /** A step to a result's next row. */
        ROW
    }

    enum Effect {
        /** The call is not made. */
        BEFORE,
        /** The call is made, and its answer is lost. */
        AFTER,
        /** The call is not made, and the connection is gone. */
        SEVERED
    }

    static Fault random(Random random) {
        Call call = List.of(Call.ANY, Call.ANY, Call.WRITE, Call.WRITE, Call.COMMIT, Call.ROW)
                .get(random.nextInt(6));
        int reach = switch (call) {
            case ANY, ROW -> 90;
            case WRITE -> 10;
            case COMMIT -> 2;
        };
        return new Fault(call, 1 + random.nextInt(reach), Effect.values()[random.nextInt(Effect.values().length)]);
    }
}
