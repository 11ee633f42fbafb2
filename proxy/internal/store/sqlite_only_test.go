//go:build !integration

package store

import "testing"

// kinds leaves PostgreSQL to the build tag "integration".
func kinds() map[string]func(testing.TB) place {
	return map[string]func(testing.TB) place{"sqlite": inSQLite}
}
