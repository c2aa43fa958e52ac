/** One call on a pipeline or a DAO: what it works on, its session, its report and its failure. */
@NullMarked
package dev.featwright.runtime.internal.call;

import org.jspecify.annotations.NullMarked;
