CREATE TABLE "order_features" (
  "order_id" INTEGER NOT NULL,
  "revenue",
  "discount_rate" REAL,
  "_logic" INTEGER,
  PRIMARY KEY ("order_id")
);
CREATE TABLE IF NOT EXISTS featwright_tables (
  table_key VARCHAR(100) NOT NULL PRIMARY KEY,
  format_version INTEGER NOT NULL,
  table_id VARCHAR(36),
  table_name TEXT,
  record_name TEXT,
  declared_source BIGINT,
  current_logic BIGINT,
  previous_logic BIGINT,
  accepted_logic TEXT,
  stale_rows BIGINT,
  backfilled INTEGER,
  watermark_column TEXT,
  watermark BIGINT
);
CREATE TABLE IF NOT EXISTS featwright_logic (
  table_key VARCHAR(100) NOT NULL,
  logic BIGINT NOT NULL,
  was_current INTEGER NOT NULL,
  fingerprints TEXT NOT NULL,
  PRIMARY KEY (table_key, logic)
);
CREATE TABLE IF NOT EXISTS featwright_runs (
  table_key VARCHAR(100) NOT NULL,
  run BIGINT NOT NULL,
  started_at VARCHAR(32) NOT NULL,
  ended_at VARCHAR(32) NOT NULL,
  fetched BIGINT NOT NULL,
  inserted BIGINT NOT NULL,
  updated BIGINT NOT NULL,
  unchanged BIGINT NOT NULL,
  deleted BIGINT NOT NULL,
  rejected BIGINT NOT NULL,
  stale BIGINT NOT NULL,
  failure TEXT,
  PRIMARY KEY (table_key, run)
);
CREATE TABLE IF NOT EXISTS featwright_quarantine (
  table_key VARCHAR(100) NOT NULL,
  row_id BIGINT NOT NULL,
  source_id BIGINT NOT NULL,
  run BIGINT NOT NULL,
  row_key TEXT NOT NULL,
  cause TEXT NOT NULL,
  source_row TEXT NOT NULL,
  PRIMARY KEY (table_key, row_id)
);
CREATE TABLE IF NOT EXISTS featwright_parts (
  table_key VARCHAR(100) NOT NULL,
  source_id BIGINT NOT NULL,
  part_id BIGINT NOT NULL,
  part_name TEXT NOT NULL,
  part_version TEXT NOT NULL,
  part_size BIGINT NOT NULL,
  doubt INTEGER NOT NULL,
  settled BIGINT NOT NULL,
  taken_rows TEXT NOT NULL,
  digest BIGINT NOT NULL,
  least_key TEXT NOT NULL,
  greatest_key TEXT NOT NULL,
  PRIMARY KEY (table_key, source_id, part_id)
);
CREATE TABLE IF NOT EXISTS featwright_targets (
  table_key VARCHAR(100) NOT NULL,
  target_id BIGINT NOT NULL,
  target_name TEXT NOT NULL,
  takes_changes INTEGER NOT NULL,
  shape BIGINT NOT NULL,
  receipt TEXT NOT NULL,
  delivered_at VARCHAR(32) NOT NULL,
  had_rows INTEGER NOT NULL,
  last_entry BIGINT NOT NULL,
  lacks VARCHAR(16) NOT NULL,
  backlog BIGINT NOT NULL,
  PRIMARY KEY (table_key, target_id)
);
CREATE TABLE IF NOT EXISTS featwright_changes (
  table_key VARCHAR(100) NOT NULL,
  entry BIGINT NOT NULL,
  shape BIGINT NOT NULL,
  changed BLOB NOT NULL,
  PRIMARY KEY (table_key, entry)
);
CREATE TABLE IF NOT EXISTS featwright_positions (
  table_key VARCHAR(100) NOT NULL,
  stream_id BIGINT NOT NULL,
  partition_id BIGINT NOT NULL,
  stream_name TEXT NOT NULL,
  partition_name TEXT NOT NULL,
  last_position TEXT NOT NULL,
  had_rows INTEGER NOT NULL,
  PRIMARY KEY (table_key, stream_id, partition_id)
);
CREATE TABLE IF NOT EXISTS featwright_bad_events (
  table_key VARCHAR(100) NOT NULL,
  entry BIGINT NOT NULL,
  event_id VARCHAR(36) NOT NULL,
  has_position INTEGER NOT NULL,
  place TEXT NOT NULL,
  row_key TEXT NOT NULL,
  cause TEXT NOT NULL,
  rejected_at VARCHAR(32) NOT NULL,
  event_bytes BLOB NOT NULL,
  PRIMARY KEY (table_key, entry)
);
