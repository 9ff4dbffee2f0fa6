package wasmtest

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"regolith/engine/build"
	"regolith/engine/explain"
	"regolith/engine/reference"
	"regolith/engine/settings"
)

// Parity is what must agree, for a module to get all that a script gets.
type Parity struct {
	// Script has the names that only the arena's scripts have, and Settings its settings.
	Script   []reference.Group
	Settings *settings.Schema
	// Functions has the signature of each function of the interface, by name.
	Functions map[string]string
	// Through names the function that gives a script's name, such as "me.hp", where that is not the name itself.
	Through map[string]string
	Kit     func(build.Language) *build.Kit
}

// Check fails for each name of a script that the interface, a support file or the manual lacks.
func (p Parity) Check(t *testing.T) {
	t.Helper()
	var wanted []string
	for _, group := range p.Script {
		for _, name := range group.Names {
			function, found := p.Through[strings.TrimPrefix(group.Owner+"."+name.String(), ".")]
			if !found {
				function = name.String()
			}
			if p.Functions[function] == "" {
				t.Errorf("scripts have %s, in %q, and modules have nothing for it", name, group.Title)
			}
			wanted = append(wanted, name.String())
		}
	}
	for _, setting := range p.Settings.Settings {
		wanted = append(wanted, setting.Name)
	}
	page, err := os.ReadFile(filepath.Join("..", "..", "render", "manual", "modules.md"))
	if err != nil {
		t.Fatal(err)
	}
	for function, signature := range p.Functions {
		if !strings.Contains(string(page), "`"+function+signature+"`") {
			t.Errorf("the manual lacks %s%s", function, signature)
		}
		if function != "print" { // C and Go print through WASI.
			wanted = append(wanted, function)
		}
	}
	for _, language := range []build.Language{build.C(), build.Rust(), build.Go()} {
		checkSupport(t, p.Kit(language), wanted)
	}
}

// checkSupport looks for names in a support file, in whatever letter case its language likes.
func checkSupport(t *testing.T, kit *build.Kit, names []string) {
	t.Helper()
	plain := func(text string) string { return strings.ToLower(strings.ReplaceAll(text, "_", "")) }
	support := plain(kit.Support.Text)
	for _, name := range slices.Concat(names, colourNames()) {
		if !strings.Contains(support, plain(name)) {
			t.Errorf("%s lacks %s", kit.Support.Path, name)
		}
	}
	if !kit.Fits(kit.Starter) {
		t.Errorf("the starter in %s doesn't use its support file", kit.Name)
	}
}

// colourNames returns the name and the number of each colour that scripts know by name.
func colourNames() (names []string) {
	for name := range strings.FieldsSeq("red orange yellow green cyan blue purple pink white grey black") {
		colour, _ := explain.ColourNamed(name)
		names = append(names, name, fmt.Sprintf("0x%06X", colour))
	}
	return names
}
