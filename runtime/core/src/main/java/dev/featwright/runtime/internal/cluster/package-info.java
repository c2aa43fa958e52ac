/** What passes between a run and the other machines that compute its rows. */
@NullMarked
package dev.featwright.runtime.internal.cluster;

import org.jspecify.annotations.NullMarked;
