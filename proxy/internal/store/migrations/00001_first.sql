-- One schema serves SQLite and PostgreSQL. Times are Unix milliseconds.

-- +goose Up

-- Records, packed as codec.go says. A row for each would cost more than serving the request.
CREATE TABLE glossa_batches (
    id      BIGINT PRIMARY KEY,
    newest  BIGINT NOT NULL,
    records BYTEA NOT NULL
);
CREATE INDEX glossa_batches_by_age ON glossa_batches (newest);

-- Which batch holds a record's id or a completion's id; see lookup.go.
CREATE TABLE glossa_keys (
    bucket  INTEGER NOT NULL,
    newest  BIGINT NOT NULL,
    entries BYTEA NOT NULL
);
CREATE INDEX glossa_keys_by_bucket ON glossa_keys (bucket, newest);
CREATE INDEX glossa_keys_by_age ON glossa_keys (newest);

-- Every id that was ever declared. The digest stands for the definition, which is JSON.
CREATE TABLE glossa_experiments (
    id         TEXT PRIMARY KEY,
    digest     TEXT NOT NULL,
    declared   BIGINT NOT NULL,
    definition TEXT NOT NULL
);

CREATE TABLE glossa_totals (
    digest   TEXT PRIMARY KEY,
    requests BIGINT NOT NULL,
    lost     BIGINT NOT NULL,
    oldest   BIGINT NOT NULL,
    newest   BIGINT NOT NULL
);

-- What analysis reads. Small pages are loose, and are joined now and then.
CREATE TABLE glossa_outcomes (
    digest TEXT NOT NULL,
    loose  INTEGER NOT NULL,
    page   BYTEA NOT NULL
);
CREATE INDEX glossa_outcomes_by_digest ON glossa_outcomes (digest);
CREATE INDEX glossa_outcomes_loose ON glossa_outcomes (loose) WHERE loose = 1;

-- Digest and outcome are the record's, and are empty if it is in no experiment.
CREATE TABLE glossa_feedback (
    record   TEXT NOT NULL,
    metric   TEXT NOT NULL,
    value    DOUBLE PRECISION NOT NULL,
    received BIGINT NOT NULL,
    digest   TEXT NOT NULL,
    outcome  BYTEA NOT NULL,
    PRIMARY KEY (record, metric)
);
CREATE INDEX glossa_feedback_by_digest ON glossa_feedback (digest, received);

-- A run is one process's time with the store. It numbers its writes, so that a repeated one does nothing.
CREATE TABLE glossa_runs (
    id     BIGINT PRIMARY KEY,
    writes BIGINT NOT NULL,
    newest BIGINT NOT NULL,
    ended  INTEGER NOT NULL
);
