/** What generated code calls. Applications have no need of it, and it changes in step with the processor. */
@NullMarked
package dev.featwright.runtime.spi;

import org.jspecify.annotations.NullMarked;
