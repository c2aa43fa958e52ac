package names;

import dev.featwright.*;

@FeatureSet(key = {"key", "store"})
@SuppressWarnings("ArrayRecordComponent")
public record Column(long key, long store, @Feature float[] values, @Feature int in, @Feature int out,
        @Feature int row, @Feature int components, @Feature int other, @Feature int that) {}
