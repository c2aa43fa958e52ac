package dev.featwright.training.internal;

import dev.featwright.runtime.Stage;
import dev.featwright.runtime.data.ColumnNames;
import dev.featwright.runtime.internal.Failure;
import dev.featwright.runtime.internal.NameList;
import java.util.List;

/** Stops a training set that cannot be made as it was asked for. */
public final class Refusals {

    private Refusals() {}

    public static void refuseIf(boolean wrong, String message) {
        if (wrong) {
            throw new Failure(Stage.PLAN, message);
        }
    }

    public static void requireJoins(int count) {
        refuseIf(count == 0, "The training set has no features. Add a set with join(...).");
    }

    /** Where a name is among others, ignoring case, spaces and underscores. The remedy may be empty. */
    static int position(String name, List<String> names, String owner, String remedy) {
        List<Integer> found = ColumnNames.find(name, names);
        if (found.size() != 1) {
            throw new Failure(
                    Stage.PLAN,
                    owner + " does not fit: " + ColumnNames.problem(name, found) + ". Its columns: "
                            + NameList.of(names) + "." + (remedy.isEmpty() ? "" : " " + remedy));
        }
        return found.get(0);
    }
}
