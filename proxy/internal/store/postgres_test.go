//go:build integration

package store

import (
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"glossa/internal/testpostgres"
)

// postgres is set before any test runs.
var postgres *testpostgres.Server

func TestMain(m *testing.M) {
	var err error
	postgres, err = testpostgres.Start()
	if err == nil {
		m.Run()
		err = postgres.Close()
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func kinds() map[string]func(testing.TB) place {
	return map[string]func(testing.TB) place{"sqlite": inSQLite, "postgres": inPostgres}
}

func inPostgres(t testing.TB) place {
	name := fmt.Sprint("test", rand.Uint64())
	return place{
		Location: Location{URL: postgres.URL(name)},
		appear:   func() { must(t, postgres.Create(t.Context(), name)) },
		lock:     "BEGIN; LOCK TABLE glossa_runs",
		fill: `CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';
			CREATE TRIGGER refuse BEFORE INSERT ON glossa_outcomes EXECUTE FUNCTION refuse()`,
		free: "DROP TRIGGER refuse ON glossa_outcomes",
	}
}

func TestThePasswordShowsNowhere(t *testing.T) {
	location := inPostgres(t).Location
	s := open(t, location)
	_, err := OpenReader(t.Context(), location)
	output := fmt.Sprint(err, s.Flush(t.Context()), s.Location(), s.log.String())
	if !strings.Contains(output, "does not exist") || strings.Contains(output, testpostgres.Password) {
		t.Error(output)
	}
}
