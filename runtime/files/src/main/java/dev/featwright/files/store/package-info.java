/** The stores that keep files: register one with your own client, or write one for a new scheme. */
@NullMarked
package dev.featwright.files.store;

import org.jspecify.annotations.NullMarked;
