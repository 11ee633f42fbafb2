// Package evalcmd has the eval and prompt commands of cmd/glossa, one in each file. It is no stable API.
package evalcmd

import "glossa/evalsuite/internal/dataset"

// Commands are those of the full build alone. Kong reads them from the tags.
type Commands struct {
	Eval   evalCommand   `cmd:"" help:"Measure what each policy does for a model."`
	Prompt promptCommand `cmd:"" help:"Find an app's prompts, and give them a sound wording in each language."`
}

type evalCommand struct {
	List   evalListCommand   `cmd:"" help:"List the suites and their sets, and which are on disk."`
	Fetch  evalFetchCommand  `cmd:"" help:"Download public sets from their publishers."`
	Run    evalRunCommand    `cmd:"" help:"Send the suites through the proxy, and judge each policy."`
	Report evalReportCommand `cmd:"" help:"Score a run again or replay it, with no server."`
	Learn  evalLearnCommand  `cmd:"" help:"Turn a run into rows of the policy table for its model."`
}

// dataFlag is shared by the commands that use the public sets.
type dataFlag struct {
	Data string `placeholder:"DIR" help:"Folder of public sets, in their publishers' formats. The default is the cache that fetch fills."`
}

func (f dataFlag) dir() (string, error) {
	if f.Data != "" {
		return f.Data, nil
	}
	return dataset.DefaultCache()
}
