package app

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"regolith/engine/files"
	"regolith/engine/words"
	"regolith/infsabot/evolve"
	"regolith/infsabot/strategy"
)

// breed goes on with the evolution in a folder that had the same choices, or else starts one under a new name. One that is
// damaged, or was bred in another way, stays as it is. tell gets what the player should know.
func breed(ctx context.Context, folder string, options evolve.Options, tell func(notice string)) (evolve.Report, error) {
	options.Resumed = func(generation int, _ string) { tell("Going on from generation " + words.Number(generation) + ".") }
	options.Kept = func(out, kept string) {
		tell(words.Printable(fmt.Sprintf("Your changes to %s are kept as %s.", files.Stem(out), files.Stem(kept))))
	}
	report, err := resumeOrStart(ctx, folder, options, tell)
	if err != nil {
		return report, err
	}
	if name, earned := grownName(report); earned {
		grown, err := renameBred(report.Out, name)
		if err == nil { // Otherwise the name that it has will do.
			tell(fmt.Sprintf("%s has grown up, and is now %s.", files.Stem(report.Out), name))
			report.Out = grown
		}
	}
	return report, nil
}

func resumeOrStart(ctx context.Context, folder string, options evolve.Options, tell func(notice string)) (evolve.Report, error) {
	checkpoints, _ := files.List(folder, evolve.CheckpointExt) // The folder is made when it is first needed.
	edited := false
	for _, checkpoint := range checkpoints {
		options.Out = strings.TrimSuffix(checkpoint, evolve.CheckpointExt)
		if files.Ext(options.Out) != strategy.Ext || slices.Contains(options.Against, options.Out) {
			continue
		}
		report, err := evolve.Run(ctx, options)
		if _, another := errors.AsType[*evolve.CheckpointError](err); !another {
			return report, err
		}
		if mismatch, ok := errors.AsType[*evolve.Mismatch](err); ok && mismatch.Edited != "" {
			edited = true
		}
	}
	if edited {
		tell("An opponent is not as it was last time, so breeding starts afresh. The last result is still among your bots.")
	}
	options.Out = youngPath(folder, options.Seed)
	return evolve.Run(ctx, options)
}
