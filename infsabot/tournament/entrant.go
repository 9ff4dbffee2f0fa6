package tournament

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"regolith/engine/files"
	"regolith/engine/words"
	"regolith/infsabot/matches"
	"regolith/infsabot/roster"
)

// entrant is a row of the table.
type entrant struct {
	// name is as typed. label is a short name that no other entrant has.
	name, label string
	// bot is its index among the different bots. copyOf is the label of an earlier entrant with the same one, or empty.
	bot    int
	copyOf string
	focus  bool
}

// enter loads the bots that the options name, and returns one of each.
func enter(ctx context.Context, umpire *matches.Umpire, options Options) ([]entrant, []*matches.Bot, error) {
	names, err := roster.Expand(options.Bots)
	if err != nil {
		return nil, nil, err
	}
	focus := -1
	if options.Focus != "" {
		names, focus, err = withFocus(names, options.Focus)
		if err != nil {
			return nil, nil, err
		}
	}
	if len(names) < 2 || len(names) > MaxBots {
		return nil, nil, fmt.Errorf("a tournament needs from 2 to %d bots, not %d", MaxBots, len(names))
	}
	loaded, err := umpire.Load(ctx, names)
	if err != nil {
		return nil, nil, err
	}
	var bots []*matches.Bot
	entrants, firstWith := make([]entrant, len(names)), map[string]entrant{}
	for i, label := range words.Names(names) {
		entrants[i] = entrant{name: names[i], label: label, bot: len(bots), focus: i == focus}
		if original, copied := firstWith[loaded[i].ID]; copied {
			entrants[i].bot = original.bot
			entrants[i].copyOf = original.label
			continue
		}
		firstWith[loaded[i].ID] = entrants[i]
		bots = append(bots, loaded[i])
	}
	return entrants, bots, nil
}

// withFocus returns names with the focus among them, and its index.
func withFocus(names []string, focus string) ([]string, int, error) {
	expanded, err := roster.Expand([]string{focus})
	if err != nil || expanded[0] != focus {
		return nil, 0, fmt.Errorf("%s is a folder or a sweep, but only one bot can play the rest", focus)
	}
	plain := func(name string) string {
		if !files.LooksLikePath(name) {
			return strings.ToLower(name)
		}
		path, _ := filepath.Abs(name)
		return path
	}
	if i := slices.IndexFunc(names, func(name string) bool { return plain(name) == plain(focus) }); i >= 0 {
		return names, i, nil
	}
	return append(expanded, names...), 0, nil
}
