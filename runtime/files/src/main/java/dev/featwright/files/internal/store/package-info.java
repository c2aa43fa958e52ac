/** Finds the store of a location. The local file system is one. */
@NullMarked
package dev.featwright.files.internal.store;

import org.jspecify.annotations.NullMarked;
