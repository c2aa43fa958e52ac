/** The tables and views that DDL scripts leave behind. What a script does in a way that is not followed is unknown. */
@NullMarked
package dev.featwright.processor.read.schema;

import org.jspecify.annotations.NullMarked;
