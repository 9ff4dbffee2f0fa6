package main

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"regolith/engine/words"
	"regolith/infsabot/evolve"
)

// inFlags words an evolution's error in the flags that the user can mend it with.
func (c *evolveCommand) inFlags(err error) error {
	switch {
	case errors.Is(err, evolve.ErrOutEnding):
		return fmt.Errorf("--out must name a file that ends in .strategy, not %q", c.Out)
	case errors.Is(err, evolve.ErrOutIsCheckpoint):
		return errors.New("--out and --checkpoint must be different files")
	case errors.Is(err, evolve.ErrOutIsOpponent):
		return errors.New("--out would replace a bot that --against names; choose another file")
	case errors.Is(err, evolve.ErrNegativeLimit):
		return errors.New("--generations and --time can't be negative")
	}
	refusal, refused := errors.AsType[*evolve.CheckpointError](err)
	if !refused {
		return err
	}
	advice := "to start afresh, delete it or name another with --checkpoint"
	flags := map[evolve.Choice]evolve.Choice{
		evolve.SeedChoice: "--seed", evolve.OpponentChoice: "--against", evolve.MapChoice: "--map", evolve.AncestorChoice: "--from",
	}
	if mismatch, ok := errors.AsType[*evolve.Mismatch](err); ok && flags[mismatch.Choice] != "" {
		mismatch.Choice = flags[mismatch.Choice]
		if mismatch.Edited != "" {
			advice += ", and add --from " + words.CommandWord(c.Out) + " to build on the best so far"
		}
	}
	if far, ok := errors.AsType[*evolve.TooFar](err); ok {
		refusal.Cause = fmt.Errorf("is at generation %d, past --generations %d", far.Generation, far.Asked)
	}
	return fmt.Errorf("%w; %s", refusal, advice)
}

// recipe returns the command that breeds the best strategy of a generation again.
func recipe(o evolve.Options, generation int) string {
	parts := []string{"Bred by: regolith infsabot evolve --out FILE", fmt.Sprintf("--seed %d --generations %d", o.Seed, generation)}
	flag := func(name, value string) {
		if value != "" {
			parts = append(parts, name, words.CommandWord(value))
		}
	}
	if !slices.Equal(o.Against, evolve.DefaultOpponents()) {
		for _, name := range o.Against {
			flag("--against", name)
		}
	}
	flag("--from", o.From)
	flag("--map", o.Map)
	for _, name := range slices.Sorted(maps.Keys(o.Settings)) {
		flag("--set", name+"="+strconv.Itoa(o.Settings[name]))
	}
	return strings.Join(parts, " ")
}
