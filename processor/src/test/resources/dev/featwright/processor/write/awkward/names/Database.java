package names;

import dev.featwright.*;

@FeatureSet(key = "id")
public record Database(long id) {

    public record Span(long in, long out) {}

    @Feature Span out(long database, long jdbi, long handle, long out, long row, long source) {
        return new Span(database + jdbi + handle, out + row + source);
    }
}
