//go:build !integration

package store

import "testing"

// kinds leaves PostgreSQL to the build tag "integration".
func kinds() map[string]func(*testing.T) place {
	return map[string]func(*testing.T) place{"sqlite": inSQLite}
}
