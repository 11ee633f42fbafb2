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
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
	"github.com/pressly/goose/v3/lock"
	_ "modernc.org/sqlite" // the driver named "sqlite"
)

// Version is that of the stored format: the number of the last migration.
const Version = 1

const (
	versionTable = "glossa_migrations"
	// connections is the most that one process opens for reading, and to PostgreSQL in all.
	connections = 8
)

//go:embed migrations/*.sql
var migrations embed.FS

// A Location says where the store is: in PostgreSQL if URL is set, and else in the SQLite file at Path.
type Location struct{ Path, URL string }

// String names the place, and leaves out any password.
func (l Location) String() string {
	if l.URL == "" {
		return l.Path
	}
	config, err := l.parse()
	if err != nil {
		return "PostgreSQL"
	}
	return fmt.Sprintf("PostgreSQL at %s:%d/%s", config.Host, config.Port, config.Database)
}

// Check returns the error that opening the store would.
func (l Location) Check() (err error) {
	if l.URL != "" {
		_, err = l.parse()
	}
	return err
}

func (l Location) parse() (*pgx.ConnConfig, error) {
	config, err := pgx.ParseConfig(l.URL)
	// The library's error can quote the password. So can later ones, if a part of it is taken for the host or the database.
	if err != nil || strings.ContainsRune(config.Host+config.Database, '@') {
		return nil, errors.New("store.url: it cannot be read; write it like postgres://user:password@host:5432/database, with special characters escaped")
	}
	return config, nil
}

// A database is the connections to either kind. All that differs between the kinds is in this file.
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
	if d.reads, err = sql.Open("sqlite", file); err != nil {
		return err
	}
	// With synchronous at FULL, what was acknowledged also survives a loss of power.
	if d.writes, err = sql.Open("sqlite", file+"&_txlock=immediate&_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)&_pragma=journal_size_limit(67108864)"); err != nil {
		return err
	}
	d.reads.SetMaxOpenConns(connections)
	d.writes.SetMaxOpenConns(1)
	return nil
}

func (d *database) close() error { return errors.Join(d.reads.Close(), d.writes.Close()) }

// settle is how long a record takes to get from the end of its answer to where feedback can find it.
// With SQLite there is one process, and a flush hurries it. Another replica keeps its own pace.
func (d *database) settle() time.Duration {
	if d.URL == "" {
		return 20 * time.Millisecond
	}
	return 2 * flushEvery
}

// migrate creates the store, or brings it up to Version. Replicas may do so at the same time.
func (d *database) migrate(ctx context.Context) error {
	dialect, options := goose.DialectSQLite3, []goose.ProviderOption{goose.WithTableName(versionTable), goose.WithDisableGlobalRegistry(true)}
	if d.URL != "" {
		const everySecond, forAMinute = 1, 60
		locker, err := lock.NewPostgresSessionLocker(lock.WithLockTimeout(everySecond, forAMinute))
		if err != nil {
			return err
		}
		dialect, options = goose.DialectPostgres, append(options, goose.WithSessionLocker(locker))
	} else if err := createPrivately(d.Path); err != nil {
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
	return d.checkVersion(ctx)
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

func (d *database) checkVersion(ctx context.Context) error {
	var version int
	switch err := d.reads.QueryRowContext(ctx, "SELECT max(version_id) FROM "+versionTable).Scan(&version); {
	case err != nil:
		return err
	case version > Version:
		return fmt.Errorf("its format has version %d, and this Glossa knows only %d; upgrade Glossa", version, Version)
	case version < Version:
		return fmt.Errorf("its format has version %d; run glossa serve once to bring it to %d", version, Version)
	}
	return nil
}

// A transaction keeps its first error, and does nothing after it.
type transaction struct {
	ctx context.Context
	tx  *sql.Tx
	err error
}

// transact commits what work does, unless that leaves an error.
func (d *database) transact(ctx context.Context, work func(*transaction)) error {
	tx, err := d.writes.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	t := &transaction{ctx: ctx, tx: tx}
	if work(t); t.err != nil {
		_ = tx.Rollback() // if this fails, the connection is gone and the transaction with it
		return t.err
	}
	return tx.Commit()
}

// exec returns the number of rows that were changed.
func (t *transaction) exec(statement string, args ...any) (changed int64) {
	var result sql.Result
	if t.err == nil {
		result, t.err = t.tx.ExecContext(t.ctx, statement, args...)
	}
	if t.err == nil {
		changed, t.err = result.RowsAffected()
	}
	return changed
}

func (t *transaction) each(query string, args, columns []any, visit func() error) {
	if t.err == nil {
		t.err = each(t.ctx, t.tx, query, args, columns, visit)
	}
}

type querier interface {
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
}

// each scans every row of a query into columns, and calls visit.
func each(ctx context.Context, db querier, query string, args, columns []any, visit func() error) error {
	rows, err := db.QueryContext(ctx, query, args...)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		if err := rows.Scan(columns...); err != nil {
			return err
		}
		if err := visit(); err != nil {
			return err
		}
	}
	return rows.Err()
}
