/** Every statement that names a user's column, as text, with one renderer for each dialect. */
@NullMarked
package dev.featwright.processor.sql;

import org.jspecify.annotations.NullMarked;
