/** Reads invoice lines from CSV as people and spreadsheets save it. What could mean two things is refused. */
@NullMarked
package dev.featwright.samples.retail.file;

import org.jspecify.annotations.NullMarked;
