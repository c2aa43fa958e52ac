/**
 * What can be known of a query without a database. Tokens show what is certainly wrong. A parse tree, where the parser
 * knows the syntax, shows the columns.
 */
@NullMarked
package dev.featwright.processor.read.query;

import org.jspecify.annotations.NullMarked;
