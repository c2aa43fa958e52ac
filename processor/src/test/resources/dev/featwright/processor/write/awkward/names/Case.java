package names;

import dev.featwright.*;
import java.util.*;

@FeatureSet(key = "id")
@SuppressWarnings("rawtypes")
public record Case(long id) {

    @Feature int raw(List seen) { return seen.size(); }
    @Feature int bounded(Map<? extends Number, ? super Integer> weights, Set<?> stop) { return weights.size() + stop.size(); }
    @Feature int variadic(String... tags) { return tags.length; }
    @Feature int checked(Appendable log) throws java.io.IOException { return log.append("x").hashCode(); }
}
