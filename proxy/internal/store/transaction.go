package store

import (
	"context"
	"database/sql"
)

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
	work(t)
	if t.err != nil {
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

// each scans every row of a query into columns, and calls visit unless that is nil.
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
		if visit == nil {
			continue
		}
		if err := visit(); err != nil {
			return err
		}
	}
	return rows.Err()
}
