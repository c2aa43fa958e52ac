/** Gets connections from the application, and gives them back as they were. */
@NullMarked
package dev.featwright.runtime.internal.connect;

import org.jspecify.annotations.NullMarked;
