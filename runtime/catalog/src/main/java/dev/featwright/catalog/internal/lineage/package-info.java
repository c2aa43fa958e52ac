/** Finds in the bytecode what each feature is computed from. */
@NullMarked
package dev.featwright.catalog.internal.lineage;

import org.jspecify.annotations.NullMarked;
