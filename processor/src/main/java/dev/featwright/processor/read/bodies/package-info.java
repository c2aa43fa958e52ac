/**
 * Looks inside feature methods, through javac's tree API. Bodies are not yet attributed when a processor runs, so names
 * are resolved from imports, and a call that could mean two methods is not followed.
 */
@NullMarked
package dev.featwright.processor.read.bodies;

import org.jspecify.annotations.NullMarked;
