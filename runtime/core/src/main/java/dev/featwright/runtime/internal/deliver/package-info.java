/** Notes what writers touch, and brings targets up to the committed table. */
@NullMarked
package dev.featwright.runtime.internal.deliver;

import org.jspecify.annotations.NullMarked;
