package evalcmd

import (
	"os"

	"glossa/evalsuite/internal/dataset"
)

type evalListCommand struct{ dataFlag }

func (c *evalListCommand) Run() error {
	dir, err := c.dir()
	if err != nil {
		return err
	}
	return dataset.List(os.Stdout, dir)
}
