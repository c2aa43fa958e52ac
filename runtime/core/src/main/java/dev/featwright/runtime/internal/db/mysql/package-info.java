/** MariaDB and MySQL, through either's driver. */
@NullMarked
package dev.featwright.runtime.internal.db.mysql;

import org.jspecify.annotations.NullMarked;
