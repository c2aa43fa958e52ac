package names;

import dev.featwright.*;

@FeatureSet(key = {})
public record Stream(@Feature long rows) {}
