package main

import (
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"glossa": main}) }

func TestCommands(t *testing.T) {
	testscript.Run(t, testscript.Params{Dir: "testdata", RequireExplicitExec: true})
}

func TestThisEditionsCommands(t *testing.T) {
	testscript.Run(t, testscript.Params{Dir: "testdata/" + edition, RequireExplicitExec: true})
}
