package dev.featwright.training.internal;

import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.internal.plan.Origin;
import java.util.Optional;

/**
 * A spine as the user gave it.
 *
 * @param origin a query beside the features, or the parts of any other source
 * @param columns present if a source is not to describe them
 */
public record SpineSpec(Origin origin, Optional<Schema> columns, String timeColumn) {}
