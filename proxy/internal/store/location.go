package store

import (
	"errors"
	"fmt"
	"strings"

	"github.com/jackc/pgx/v5"
)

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
	// The library's error can quote the password.
	// So can later ones, if a part of it is taken for the host or the database.
	if err != nil || strings.ContainsRune(config.Host+config.Database, '@') {
		return nil, errors.New("store.url: it cannot be read; " +
			"write it like postgres://user:password@host:5432/database, with special characters escaped")
	}
	return config, nil
}
