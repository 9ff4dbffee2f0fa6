package comparing

import (
	"fmt"
	"slices"

	"regolith/engine"
	"regolith/engine/files"
	"regolith/engine/versions"
	"regolith/engine/words"
	"regolith/render/ui"
)

// Subject is a bot that may be the new version.
type Subject struct {
	// Bot is a built-in's name or a path.
	Bot string
	// Unsaved, unless nil, is the text that counts instead of the file's.
	Unsaved *string
}

// rival is what a subject can be compared with: an earlier version of itself, or another bot.
type rival struct {
	ui.Option
	// name is what a sentence calls it.
	name string
	bot  string
	// hash is empty unless it is an earlier version.
	hash engine.Hash
}

// lineup is a subject, and all that it can be compared with, the latest version first.
type lineup struct {
	// bot plays the subject as it is now.
	bot    string
	rivals []rival
	// unsaved is the text that is in no file of the user's, or zero.
	unsaved engine.Source
}

// lineUp reads a subject's history.
func lineUp(store versions.Store, subject Subject, all []Subject) (l lineup, err error) {
	l.bot = subject.Bot
	now := engine.Source{Path: subject.Bot}
	if subject.Unsaved != nil {
		now.Text = *subject.Unsaved
		l.bot, err = store.Copy(now)
		l.unsaved = now
	} else if files.LooksLikePath(subject.Bot) {
		now, err = files.ReadSource(subject.Bot)
	}
	if err != nil {
		return lineup{}, err
	}
	if files.LooksLikePath(subject.Bot) {
		l.rivals = earlier(store, now)
	}
	for _, other := range all {
		if name := words.Printable(words.Name(other.Bot)); other.Bot != subject.Bot {
			l.rivals = append(l.rivals, rival{Option: ui.Option{Label: name}, name: name, bot: other.Bot})
		}
	}
	return l, nil
}

func earlier(store versions.Store, now engine.Source) []rival {
	var rivals []rival
	for i, version := range slices.Backward(store.History(now.Path)) {
		if store.IsText(version.Hash, now) {
			continue
		}
		rivals = append(rivals, rival{
			Option: ui.Option{Label: fmt.Sprint("Version ", i+1), Detail: version.FirstPlayed.Local().Format("2 Jan, 15:04")},
			name:   fmt.Sprint("version ", i+1), bot: now.Path, hash: version.Hash,
		})
	}
	return rivals
}

// file returns the name that plays the rival.
func (r rival) file(store versions.Store) (string, error) {
	if r.hash == "" {
		return r.bot, nil
	}
	text, found := store.Text(r.hash)
	if !found {
		return "", fmt.Errorf("the text of %s is no longer kept", r.name)
	}
	return store.Copy(engine.Source{Path: r.bot, Text: text})
}
