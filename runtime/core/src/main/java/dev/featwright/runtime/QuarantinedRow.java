package dev.featwright.runtime;

/**
 * A source row that could not be read or computed when it was last tried, or a bad event of a stream.
 *
 * @param key as in {@code (shop = 'n', sku = NULL)}
 * @param cause names the column or feature, and what was wrong, in up to 2,000 characters
 * @param row every column that the record reads, spelled as the key is, or the event as it was sent
 * @param run the number of the run that last tried it, or 0 for an event
 */
public record QuarantinedRow(String key, String cause, String row, long run) {}
