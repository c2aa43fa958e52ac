/** The annotation processor. Start at {@link dev.featwright.processor.FeatwrightProcessor}. */
@NullMarked
package dev.featwright.processor;

import org.jspecify.annotations.NullMarked;
