package main

import (
	"os/exec"
	"strings"
	"testing"
)

func TestDependenciesFlowOneWay(t *testing.T) {
	const ebitengine = "github.com/hajimehoshi/ebiten"
	forbidden := map[string][]string{
		"regolith/engine":         {"regolith/rover", "regolith/infsabot", "regolith/render", ebitengine},
		"regolith/rover":          {"regolith/infsabot", "regolith/render", ebitengine},
		"regolith/infsabot":       {"regolith/rover", "regolith/render", ebitengine},
		"regolith/sprites":        {"regolith/render", ebitengine},
		"regolith/render/archive": {ebitengine},
		"regolith/render/scene":   {ebitengine},
		"regolith/render/export":  {ebitengine},
	}
	listing, err := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Deps " "}}`, "regolith/...").Output()
	if err != nil {
		t.Fatal(err)
	}
	for root, bans := range forbidden {
		found := false
		for line := range strings.Lines(string(listing)) {
			name, imports, _ := strings.Cut(line, " ")
			if !strings.HasPrefix(name, root) {
				continue
			}
			found = true
			for _, ban := range bans {
				if strings.Contains(imports, ban) {
					t.Errorf("%s depends on %s", name, ban)
				}
			}
		}
		if !found {
			t.Errorf("there is no package %s", root)
		}
	}
}
