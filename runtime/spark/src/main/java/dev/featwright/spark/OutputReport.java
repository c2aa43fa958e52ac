package dev.featwright.spark;

/**
 * What a write did to the rows of a Parquet folder or a Delta table. A Parquet folder's rows all count as inserted.
 *
 * @param stale the rows that the table still has from other logic
 */
public record OutputReport(long inserted, long updated, long deleted, long stale) {}
