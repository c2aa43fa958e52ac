/**
 * The Java back end: from the facts of one entity to its rows. Start at {@link dev.featwright.expressions.internal.pass.FactPass}.
 *
 * <p>A formula is compiled to nodes, each of which fills a whole array of doubles in one loop, with NaN for NULL. Equal
 * subtrees are one node, so the sum of a window is found once for all operators. Every array is kept for the next entity.
 *
 * <p>Values are sorted before they are folded, so not even the last bit of a sum depends on the order of the facts.
 */
@NullMarked
package dev.featwright.expressions.internal.pass;

import org.jspecify.annotations.NullMarked;
