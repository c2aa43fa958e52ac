/**
 * Training sets. {@link dev.featwright.runtime.internal.training.Choice} and {@link
 * dev.featwright.runtime.internal.training.AsOf} hold every rule that keeps the future out, and need no database. The
 * rest is a sort-merge join that follows them.
 */
@NullMarked
package dev.featwright.runtime.internal.training;

import org.jspecify.annotations.NullMarked;
