/** Turns a model into Java source, with one writer for each generated class. */
@NullMarked
package dev.featwright.processor.write;

import org.jspecify.annotations.NullMarked;
