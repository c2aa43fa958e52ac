/** A first feature table, step by step. Start at {@link dev.featwright.samples.orders.Order}. */
@NullMarked
package dev.featwright.samples.orders;

import org.jspecify.annotations.NullMarked;
