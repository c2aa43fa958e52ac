/** Runs pipelines on cron schedules. */
@NullMarked
package dev.featwright.schedule;

import org.jspecify.annotations.NullMarked;
