//go:build integration && unix

// Package testpostgres runs a private PostgreSQL server on loopback, for tests.
package testpostgres

import (
	"context"
	"errors"
	"fmt"
	"net/netip"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"

	"github.com/jackc/pgx/v5"

	"glossa/internal/child"
)

// Password is that of the server's one user. It must never show in Glossa's output.
const Password = "correct-horse-battery"

// nobody is the user that runs the server when tests run as root, which PostgreSQL refuses to be.
const nobody = 65534

// A Server is a cluster in a temporary folder.
type Server struct{ programs, folder, address string }

// Start makes and starts a server. It needs pg_ctl on PATH, or where Debian puts it.
func Start() (*Server, error) {
	control, err := exec.LookPath("pg_ctl")
	if debian, _ := filepath.Glob("/usr/lib/postgresql/*/bin/pg_ctl"); err != nil && len(debian) > 0 {
		control = debian[0]
	} else if err != nil {
		return nil, fmt.Errorf("install PostgreSQL: %w", err)
	}
	addresses, err := child.FreeAddresses(1)
	if err != nil {
		return nil, err
	}
	s := &Server{programs: filepath.Dir(control), address: addresses[0]}
	s.folder, err = os.MkdirTemp("", "glossa-postgres")
	if err != nil {
		return nil, err
	}
	if err := s.create(); err != nil {
		return nil, errors.Join(err, os.RemoveAll(s.folder))
	}
	return s, nil
}

func (s *Server) create() error {
	if os.Geteuid() == 0 {
		if err := os.Chown(s.folder, nobody, nobody); err != nil {
			return err
		}
	}
	if err := os.WriteFile(filepath.Join(s.folder, "password"), []byte(Password), 0o644); err != nil {
		return err
	}
	err := s.run("initdb", "--pgdata=data", "--username=glossa", "--pwfile=password", "--auth=scram-sha-256",
		"--encoding=UTF8", "--no-locale", "--no-sync")
	if err != nil {
		return err
	}
	return s.Resume()
}

func (s *Server) run(program string, args ...string) error {
	command := exec.Command(filepath.Join(s.programs, program), args...)
	command.Dir = s.folder
	if os.Geteuid() == 0 {
		command.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: nobody, Gid: nobody}}
	}
	if output, err := command.CombinedOutput(); err != nil {
		return fmt.Errorf("%s: %w: %s", program, err, output)
	}
	return nil
}

// Crash stops the server at once, with no checkpoint and no word to its clients.
func (s *Server) Crash() error { return s.run("pg_ctl", "stop", "--pgdata=data", "--mode=immediate") }

// Resume starts the server again.
func (s *Server) Resume() error {
	address := netip.MustParseAddrPort(s.address)
	return s.run("pg_ctl", "start", "--pgdata=data", "--log=log",
		fmt.Sprintf("--options=-h %s -p %d -k ''", address.Addr(), address.Port()))
}

// Close stops the server and deletes its files.
func (s *Server) Close() error { return errors.Join(s.Crash(), os.RemoveAll(s.folder)) }

// URL returns that of a database, which need not exist.
func (s *Server) URL(database string) string {
	return fmt.Sprintf("postgres://glossa:%s@%s/%s?sslmode=disable", Password, s.address, database)
}

// Create makes a database.
func (s *Server) Create(ctx context.Context, database string) error {
	conn, err := pgx.Connect(ctx, s.URL("postgres"))
	if err != nil {
		return err
	}
	_, err = conn.Exec(ctx, "CREATE DATABASE "+pgx.Identifier{database}.Sanitize())
	return errors.Join(err, conn.Close(ctx))
}
