package names;

import dev.featwright.*;

@SuppressWarnings({"deprecation", "removal", "InlineMeSuggester"})
public final class Retired {

    private Retired() {}

    @Deprecated(forRemoval = true)
    public enum Tier { GOLD }

    public record Code(int value) {
        @Deprecated @Override public int value() { return value; }
    }

    @Deprecated @FeatureSet(key = "id")
    public record OldRecord(long id) {}

    @FeatureSet(key = "id")
    public record OldFeature(long id) {
        @Deprecated @Feature long twice() { return id * 2; }
    }

    @FeatureSet(key = "tier")
    public record OldType(Tier tier) {}

    @FeatureSet(key = "code")
    public record OldAccessor(Code code) {}
}
