/** Makes one row from the rows of one key. Each result is the same whatever their order and their grouping. */
@NullMarked
package dev.featwright.runtime.internal.merge;

import org.jspecify.annotations.NullMarked;
