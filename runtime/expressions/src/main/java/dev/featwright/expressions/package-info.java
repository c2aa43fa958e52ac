/**
 * Aggregate features: pivots, ratios, distributions and windows, for each entity and period, from a table of facts. This
 * module has no dependencies, so that the annotation processor and the runtime can both use it. An application needs
 * only {@code SqlDialect} and {@code SqlScript}. The rest is public for generated code and for the other modules.
 *
 * <pre>
 * FactSetSpec --Expansion--&gt; Catalog --+--FactPass---&gt; the rows of one entity
 *                 |                    +--SqlExport--&gt; script.sql, dag.json, diagram.md
 *                 +--&gt; Problems
 * </pre>
 *
 * <h2>A tour</h2>
 *
 * <ol>
 *   <li>{@code spec} is the declaration, right or wrong.
 *   <li>{@code catalog} checks it, and lists its features. A <i>series</i> has one value for each entity and period. It
 *       is a cell ({@code SUM__AMOUNT__CHANNEL_DIGITAL}), a ratio of two cells, or a metric of a distribution ({@code
 *       CHANNEL__AMOUNT__SUM__ENTROPY}). A <i>feature</i> is a series, alone or under an operator ({@code
 *       SUM__AMOUNT__PROM_U__BACKWARD__6}).
 *   <li>{@code formula} defines each aggregate, metric and operator once, and {@code time} numbers the periods.
 *   <li>{@code internal.pass} and {@code sql} are the back ends. They implement primitives, so a new operator needs no change to
 *       either.
 * </ol>
 *
 * <h2>Rules that both back ends keep</h2>
 *
 * <ul>
 *   <li>A sum of facts is 0 if it is at most 1e-6, and at most 1e-14 of the sum of their sizes. So is the divisor of a
 *       half ratio. Otherwise a refund would leave a rounding error, which would count as activity.
 *   <li>A period without a row has no values. A dense set gives such a period a row, whose counts are 0, so windows over
 *       counts differ between a dense set and a sparse one.
 *   <li>A forward window is read in the order of time: its first period is the current one.
 *   <li>A measure that is NaN or infinite is NULL.
 * </ul>
 *
 * <p>A database adds in its own order, so a script's results can differ from the Java pass in their last digits, and a
 * mode can differ where two categories tie but for those digits.
 *
 * <h2>Tables</h2>
 *
 * <p>A set of up to 550 columns has one table. A wider one has a table for each operator, direction and window, and past
 * 550 series each of these is divided by a hash of the series' name. Within one layout, a feature's table follows
 * from its name alone. Only a set that outgrows its layout moves features.
 */
@NullMarked
package dev.featwright.expressions;

import org.jspecify.annotations.NullMarked;
