package dataset

import (
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"text/tabwriter"
)

// List writes a table of the sets, with what the folder holds of each. It reads them through to count them,
// and after the table returns the errors of those that it could not read.
func List(w io.Writer, dir string) error {
	sets, err := Catalog()
	if err != nil {
		return err
	}
	folder, err := Scan(dir)
	if err != nil {
		return err
	}
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "SUITE\tSET\tITEMS\tON DISK\tORIGIN\tLANGUAGES")
	var failures []error
	for _, set := range sets {
		count, err := folder.Count(set)
		failures = append(failures, err)
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\t%s\t%s\n",
			set.Suite, set.Name, sizeText(set, count), presence(set, count, err),
			set.Origin, strings.Join(set.Languages, " "))
	}
	failures = append(failures, table.Flush())
	fmt.Fprintf(w, "\nData folder: %s\n`glossa eval fetch SET` downloads a set, "+
		"or says how to get one that is marked \"by hand\".\n", dir)
	return errors.Join(failures...)
}

func sizeText(set Set, count int) string {
	if size := max(set.Size, count); size > 0 {
		return strconv.Itoa(size)
	}
	return "?"
}

func presence(set Set, count int, err error) string {
	switch {
	case err != nil:
		return "unreadable"
	case set.Bundled():
		return "bundled"
	case count == 0 && set.Obtain != "":
		return "no, by hand"
	case count == 0:
		return "no"
	case count < set.Size:
		return fmt.Sprintf("part: %d", count)
	default:
		return "yes"
	}
}
