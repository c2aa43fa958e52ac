/** Implements {@link dev.featwright.runtime.TrainingSet}. */
@NullMarked
package dev.featwright.training;

import org.jspecify.annotations.NullMarked;
