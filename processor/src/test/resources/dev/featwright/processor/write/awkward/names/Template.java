package names;

import dev.featwright.*;

@FeatureSet(key = "out", eventTime = "key")
public record Template(long out, long key, @Feature String time) {}
