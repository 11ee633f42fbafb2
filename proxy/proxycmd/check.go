package proxycmd

import (
	"fmt"

	"glossa/proxy/config"
)

type checkCommand struct{ ConfigFlag }

func (c *checkCommand) Run() error {
	cfg, err := config.Load(c.Sources())
	if err != nil {
		return err
	}
	if err := checkExperiments(cfg); err != nil {
		return err
	}
	fmt.Printf("ok: %d language packs, %d policy sets\n", len(cfg.Knowledge.Packs.All()), len(cfg.PolicySets))
	if cfg.Pool == nil {
		fmt.Println("no upstream is set, so serve will need --upstream")
	}
	return nil
}
