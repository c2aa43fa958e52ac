package dev.featwright.spark;

/** What a write did to the rows of a Parquet folder or a Delta table. A Parquet folder's rows all count as inserted. */
public record OutputReport(long inserted, long updated, long deleted) {}
