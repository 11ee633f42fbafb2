-- Version 2. It ends with the view glossa_records, which view.go writes for each kind of database.

-- Each batch is a JSON array of records. It takes over from glossa_batches; see version1.go.
CREATE TABLE glossa_record_batches (
    id      BIGINT PRIMARY KEY,
    newest  BIGINT NOT NULL,
    records TEXT NOT NULL
);
CREATE INDEX glossa_record_batches_by_age ON glossa_record_batches (newest);

-- An upgrade that changes a built-in policy set gives a running experiment a new digest.
-- What it records is still filed under the original one.
CREATE TABLE glossa_upgrades (
    digest   TEXT PRIMARY KEY,
    original TEXT NOT NULL,
    since    BIGINT NOT NULL
);

-- A run whose replica has started again without its having ended was interrupted: its "ended" is then -1.
ALTER TABLE glossa_runs ADD COLUMN replica TEXT NOT NULL DEFAULT '';

-- Flagged exchanges, under "capture: flagged". No other table holds message text. Both texts are JSON.
CREATE TABLE glossa_cases (
    record   TEXT PRIMARY KEY,
    captured BIGINT NOT NULL,
    finding  TEXT NOT NULL,
    exchange TEXT NOT NULL
);
CREATE INDEX glossa_cases_by_age ON glossa_cases (captured);

-- Who was right in a case: "glossa" or "model". A review outlives the text. Digest is empty outside experiments.
CREATE TABLE glossa_reviews (
    record    TEXT PRIMARY KEY,
    was_right TEXT NOT NULL,
    certainty TEXT NOT NULL,
    digest    TEXT NOT NULL,
    reviewed  BIGINT NOT NULL
);
