package dataset

import "fmt"

// A reader hands over the items of a set's files, until emit fails. It leaves Suite and Set unset.
type reader func(files []source, emit func(Item) error) error

func readerOf(set Set) (reader, error) {
	return nil, fmt.Errorf("set %s: there is no format %q", set.Name, set.Format)
}
