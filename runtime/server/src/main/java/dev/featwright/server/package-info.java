/** Ingests events and serves features over HTTP. */
@NullMarked
package dev.featwright.server;

import org.jspecify.annotations.NullMarked;
