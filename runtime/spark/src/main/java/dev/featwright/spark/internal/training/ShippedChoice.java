package dev.featwright.spark.internal.training;

import dev.featwright.spark.internal.set.DefinitionHandle;
import dev.featwright.training.internal.Choice;
import dev.featwright.training.internal.JoinSpec;
import java.io.Serializable;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A join in a form that Spark can ship. Each task makes its rules again, from the set's generated class. */
public final class ShippedChoice implements Serializable {
    private static final long serialVersionUID = 1L;

    private interface Recipe extends Supplier<JoinSpec>, Serializable {}

    private final Recipe recipe;
    private transient @Nullable Choice choice;

    ShippedChoice(Choice choice) {
        this.recipe = recipe(choice.join());
        this.choice = choice;
    }

    private static Recipe recipe(JoinSpec join) {
        DefinitionHandle<?> set = DefinitionHandle.of(join.set());
        boolean labels = join.labels();
        List<String> features = List.copyOf(join.features());
        String prefix = join.prefix();
        Map<String, String> keys = Map.copyOf(join.keys());
        String table = join.table();
        JoinSpec.Age maxAge = join.maxAge().orElse(null);
        boolean laterEdits = join.laterEdits();
        return () ->
                new JoinSpec(set.get(), labels, features, prefix, keys, table, Optional.ofNullable(maxAge), laterEdits);
    }

    public Choice get() {
        if (choice == null) {
            choice = Choice.of(recipe.get());
        }
        return choice;
    }
}
