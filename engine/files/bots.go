package files

import (
	"fmt"
	"os"
	"slices"
	"strings"
)

// ExpandBots replaces each folder among names by the bot files in it. A
// built-in's name is never taken for a folder.
func ExpandBots(names, builtins []string, endings ...string) ([]string, error) {
	var bots []string
	for _, name := range names {
		info, err := os.Stat(name)
		if err != nil || !info.IsDir() || slices.Contains(builtins, strings.ToLower(name)) {
			bots = append(bots, name)
			continue
		}
		inside, err := List(name, endings...)
		if err != nil {
			return nil, err
		}
		if len(inside) == 0 {
			return nil, fmt.Errorf("the folder %s holds no %s files", name, strings.Join(endings, " or "))
		}
		bots = append(bots, inside...)
	}
	return bots, nil
}

// Labels returns a different short name for each bot: its file's, less the
// folder and the ending unless they are what tells it from another.
func Labels(bots []string) []string {
	paths := map[string]map[string]bool{} // by stem
	for _, bot := range bots {
		if paths[Stem(bot)] == nil {
			paths[Stem(bot)] = map[string]bool{}
		}
		paths[Stem(bot)][bot] = true
	}
	labels, taken := make([]string, len(bots)), map[string]bool{}
	for i, bot := range bots {
		if len(paths[Stem(bot)]) == 1 {
			bot = Stem(bot)
		}
		labels[i] = bot
		for number := 2; taken[labels[i]]; number++ {
			labels[i] = fmt.Sprintf("%s (%d)", bot, number)
		}
		taken[labels[i]] = true
	}
	return labels
}
