package dev.featwright.delta.internal.log;

import dev.featwright.files.internal.store.Location;
import io.delta.kernel.internal.actions.DeletionVectorDescriptor;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A data file of a version.
 *
 * @param partition the text of each partition value, by the column's physical name
 */
public record LiveFile(
        Location location,
        long size,
        long modified,
        Map<String, @Nullable String> partition,
        @Nullable DeletionVectorDescriptor deletions) {}
