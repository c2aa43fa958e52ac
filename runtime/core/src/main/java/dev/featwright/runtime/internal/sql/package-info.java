/** SQL as text: names, placeholders and the user's query. Nothing here touches a database. */
@NullMarked
package dev.featwright.runtime.internal.sql;

import org.jspecify.annotations.NullMarked;
