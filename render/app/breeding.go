package app

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"regolith/engine/files"
	"regolith/infsabot/evolve"
	"regolith/infsabot/strategy"
)

// breed goes on with an earlier evolution that had the same choices, if one has a name that starts like Out. Otherwise it
// starts afresh, under Out or Out with a number. One that is damaged, or was bred in another way, stays as it is.
func breed(ctx context.Context, options evolve.Options) (evolve.Report, error) {
	stem := strings.TrimSuffix(options.Out, strategy.Ext)
	checkpoints, _ := files.List(filepath.Dir(stem), evolve.CheckpointExt) // The folder is made when it is first needed.
	edited := false
	for _, checkpoint := range checkpoints {
		if !strings.HasPrefix(checkpoint, stem) {
			continue
		}
		options.Out = strings.TrimSuffix(checkpoint, evolve.CheckpointExt)
		report, err := evolve.Run(ctx, options)
		if _, another := errors.AsType[*evolve.CheckpointError](err); !another {
			return report, err
		}
		if mismatch, ok := errors.AsType[*evolve.Mismatch](err); ok && mismatch.Edited != "" {
			edited = true
		}
	}
	if edited {
		options.Notice("An opponent is not as it was last time, so breeding starts afresh. The last result is still among your bots.")
	}
	options.Out = stem + strategy.Ext
	for number := 2; exists(options.Out) || exists(options.Out+evolve.CheckpointExt); number++ {
		options.Out = fmt.Sprintf("%s-%d%s", stem, number, strategy.Ext)
	}
	return evolve.Run(ctx, options)
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
