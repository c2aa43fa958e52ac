/**
 * Training sets. {@link dev.featwright.training.internal.Choice} and {@link
 * dev.featwright.training.internal.AsOf} hold every rule that keeps the future out, and need no database. The
 * rest is a sort-merge join that follows them.
 */
@NullMarked
package dev.featwright.training.internal;

import org.jspecify.annotations.NullMarked;
