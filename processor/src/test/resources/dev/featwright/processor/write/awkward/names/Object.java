package names;

import dev.featwright.*;

@FeatureSet(key = "id")
@SuppressWarnings({"JavaLangClash", "AvoidCommonTypeNames"})
public record Object(long id) {

    @Feature byte[] bytes() { return new byte[0]; }
}
