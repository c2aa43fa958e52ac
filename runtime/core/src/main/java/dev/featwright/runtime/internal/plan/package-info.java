/** All policy. It turns a definition, options and the state of a database into steps, and runs no statement. */
@NullMarked
package dev.featwright.runtime.internal.plan;

import org.jspecify.annotations.NullMarked;
