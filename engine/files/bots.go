package files

import (
	"fmt"
	"slices"
	"strings"

	"regolith/engine/words"
)

// ExpandBots replaces each folder among names by the bot files in it, and each name with wildcards by those
// that it matches. A built-in's name is never taken for a folder.
func ExpandBots(names, builtins []string, endings ...string) ([]string, error) {
	names, err := ExpandWildcards(names, endings...)
	if err != nil {
		return nil, err
	}
	var bots []string
	for _, name := range names {
		if !IsFolder(name) || slices.Contains(builtins, strings.ToLower(name)) {
			bots = append(bots, name)
			continue
		}
		inside, err := List(name, endings...)
		if err != nil {
			return nil, err
		}
		if len(inside) == 0 {
			return nil, fmt.Errorf("the folder %s holds no %s files", name, words.Either(endings))
		}
		bots = append(bots, inside...)
	}
	return bots, nil
}
