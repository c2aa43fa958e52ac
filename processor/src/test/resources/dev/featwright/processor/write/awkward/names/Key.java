package names;

import dev.featwright.*;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

@FeatureSet(key = "store")
public record Key(long store) {

    @FeatureSet(key = {"left_key", "right_key"})
    public record Pair(Key leftKey, Key rightKey, @Feature @Nullable Key spare, @Feature Optional<Key> last) {}
}
