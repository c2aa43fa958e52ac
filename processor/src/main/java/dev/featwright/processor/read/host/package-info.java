/** What the compilation around a record means for generated code: its runtime, its package and its warnings. */
@NullMarked
package dev.featwright.processor.read.host;

import org.jspecify.annotations.NullMarked;
