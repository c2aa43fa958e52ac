/** What a valid feature set declares. Nothing here refers to the compiler's elements. */
@NullMarked
package dev.featwright.processor.model;

import org.jspecify.annotations.NullMarked;
