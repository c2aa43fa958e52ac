/** Chooses the files that a source reads, in any format. */
@NullMarked
package dev.featwright.files.internal.select;

import org.jspecify.annotations.NullMarked;
