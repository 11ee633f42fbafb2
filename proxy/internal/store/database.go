package store

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"time"

	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
	"github.com/pressly/goose/v3/lock"
	_ "modernc.org/sqlite" // the driver named "sqlite"
)

// Version is that of the stored format: the number of the last migration.
const Version = 2

const (
	versionTable = "glossa_migrations"
	// connections is the most that one process opens for reading, and to PostgreSQL in all.
	connections = 8
)

//go:embed migrations/*.sql
var migrations embed.FS

//go:embed schema/second.sql
var secondSchema string

// A database is the connections to either kind. All that differs between the kinds is in this file and in view.go.
type database struct {
	Location
	// SQLite has one writer at a time, so writes queue for one connection. For PostgreSQL the two pools are one.
	reads, writes *sql.DB
}

// connect makes no connection yet, and no file.
func connect(location Location) (*database, error) {
	d := &database{Location: location}
	if location.URL == "" {
		return d, d.connectSQLite()
	}
	config, err := location.parse()
	if err != nil {
		return nil, err
	}
	d.reads = stdlib.OpenDB(*config)
	d.reads.SetMaxOpenConns(connections)
	d.reads.SetMaxIdleConns(connections)
	d.writes = d.reads
	return d, nil
}

func (d *database) connectSQLite() error {
	path, err := filepath.Abs(d.Path)
	if err != nil {
		return fmt.Errorf("store.path: %w", err)
	}
	file := "file:" + (&url.URL{Path: filepath.ToSlash(path)}).EscapedPath() + "?mode=rw&_pragma=busy_timeout(2000)"
	d.reads, err = sql.Open("sqlite", file)
	if err != nil {
		return err
	}
	// With synchronous at FULL, what was acknowledged also survives a loss of power.
	const forWriting = "&_txlock=immediate&_pragma=synchronous(FULL)&_pragma=journal_size_limit(67108864)"
	d.writes, err = sql.Open("sqlite", file+forWriting)
	if err != nil {
		return err
	}
	d.reads.SetMaxOpenConns(connections)
	d.writes.SetMaxOpenConns(1)
	return nil
}

func (d *database) close() error { return errors.Join(d.reads.Close(), d.writes.Close()) }

// visibleAfter is how long a record takes to get from the end of its answer to where feedback can find it.
// With SQLite there is one process, and a flush hurries it. Another replica keeps its own pace.
func (d *database) visibleAfter() time.Duration {
	if d.URL == "" {
		return 20 * time.Millisecond
	}
	return 2 * flushEvery
}

// transactOnText is transact for the table that holds message text. SQLite then overwrites what it frees.
func (d *database) transactOnText(ctx context.Context, work func(*transaction)) error {
	if d.URL != "" {
		return d.transact(ctx, work)
	}
	return d.transact(ctx, func(t *transaction) {
		t.exec("PRAGMA secure_delete = ON")
		work(t)
		t.exec("PRAGMA secure_delete = OFF")
	})
}

// emptyLog clears deleted text out of SQLite's write-ahead log.
func (d *database) emptyLog(ctx context.Context) (err error) {
	if d.URL == "" {
		_, err = d.writes.ExecContext(ctx, "PRAGMA wal_checkpoint(TRUNCATE)")
	}
	return err
}

// migrate creates the store, or brings it up to Version. Replicas may do so at the same time.
func (d *database) migrate(ctx context.Context) error {
	second := goose.NewGoMigration(2, &goose.GoFunc{RunTx: func(ctx context.Context, tx *sql.Tx) error {
		_, err := tx.ExecContext(ctx, secondSchema+d.recordsView())
		return err
	}}, nil)
	dialect, options := goose.DialectSQLite3, []goose.ProviderOption{
		goose.WithTableName(versionTable), goose.WithDisableGlobalRegistry(true), goose.WithGoMigrations(second),
	}
	if d.URL != "" {
		const everySecond, forAMinute = 1, 60
		locker, err := lock.NewPostgresSessionLocker(lock.WithLockTimeout(everySecond, forAMinute))
		if err != nil {
			return err
		}
		dialect = goose.DialectPostgres
		options = append(options, goose.WithSessionLocker(locker))
	} else if err := d.setUpFile(ctx); err != nil {
		return err
	}
	folder, _ := fs.Sub(migrations, "migrations") // the name is valid
	provider, err := goose.NewProvider(dialect, d.writes, folder, options...)
	if err == nil {
		_, err = provider.Up(ctx)
	}
	if err != nil {
		return err
	}
	_, err = d.version(ctx)
	return err
}

// setUpFile makes the settings that SQLite keeps in the file. Large pages take fewer calls to write a batch;
// their size must come first, and holds only for a new file.
func (d *database) setUpFile(ctx context.Context) error {
	if err := createPrivately(d.Path); err != nil {
		return err
	}
	_, err := d.writes.ExecContext(ctx, "PRAGMA page_size = 16384; PRAGMA journal_mode = WAL")
	return err
}

// createPrivately never opens a file that exists: closing it would drop the locks that SQLite holds on it.
func createPrivately(path string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o600)
	if errors.Is(err, fs.ErrExist) {
		return nil
	} else if err != nil {
		return err
	}
	return file.Close()
}

// version returns that of the stored format, or an error if it is a later one than this Glossa knows.
func (d *database) version(ctx context.Context) (version int, err error) {
	err = d.reads.QueryRowContext(ctx, "SELECT max(version_id) FROM "+versionTable).Scan(&version)
	if err == nil && version > Version {
		err = fmt.Errorf("its format has version %d, and this Glossa knows only %d; upgrade Glossa", version, Version)
	}
	return version, err
}
