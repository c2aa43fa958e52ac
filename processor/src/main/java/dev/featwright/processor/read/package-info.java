/** Reads the user's elements into a model. Only it and its sub-packages inspect elements, and only it reports mistakes. */
@NullMarked
package dev.featwright.processor.read;

import org.jspecify.annotations.NullMarked;
