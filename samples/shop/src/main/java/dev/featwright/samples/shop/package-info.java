/** A shop's orders, from a backfill to an online look-up. */
@NullMarked
package dev.featwright.samples.shop;

import org.jspecify.annotations.NullMarked;
