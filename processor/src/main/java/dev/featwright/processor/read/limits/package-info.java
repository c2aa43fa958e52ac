/** How large a table each database takes with its default settings, for the column types that Featwright writes. */
@NullMarked
package dev.featwright.processor.read.limits;

import org.jspecify.annotations.NullMarked;
