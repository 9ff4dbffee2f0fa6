package main

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

func TestDependenciesFlowOneWay(t *testing.T) {
	const ebitengine = "github.com/hajimehoshi/ebiten"
	const (
		rover, infsabot = "regolith/rover", "regolith/infsabot"
		sandbox, render = "regolith/engine/sandbox", "regolith/render"
	)
	// A root that ends in $ stands for one package, and any other for all that begin with it.
	forbidden := map[string][]string{
		"regolith/engine":              {rover, infsabot, render, ebitengine},
		rover:                          {infsabot, render, ebitengine},
		infsabot:                       {rover, render, ebitengine},
		"regolith/engine/explain":      {sandbox, "go.starlark.net"},
		"regolith/engine/reference$":   {sandbox, "go.starlark.net"},
		"regolith/engine/language":     {sandbox},
		"regolith/infsabot/api":        {sandbox},
		"regolith/infsabot/debugger":   {sandbox},
		"regolith/rover/api":           {sandbox},
		"regolith/rover/debugger":      {sandbox},
		"regolith/sprites":             {render, ebitengine},
		"regolith/render/ui":           {rover, infsabot, sandbox, "regolith/render/sound"},
		"regolith/render/code":         {rover, infsabot, sandbox, ebitengine},
		"regolith/render/session":      {rover, infsabot, sandbox, "regolith/render/ui"},
		"regolith/render/viewer$":      {rover, infsabot, sandbox, ebitengine},
		"regolith/render/viewer/match": {sandbox, ebitengine},
		"regolith/render/viewer/run":   {sandbox, ebitengine},
		"regolith/render/archive":      {sandbox, ebitengine},
		"regolith/render/arenas":       {ebitengine},
		"regolith/render/sound$":       {rover, infsabot, "regolith/render/ui", "github.com/ebitengine"},
		"regolith/render/scene":        {sandbox, ebitengine},
		"regolith/render/export":       {sandbox, ebitengine},
	}
	// A browser shows games without the manual.
	for _, root := range []string{"regolith/render/viewer$", "regolith/render/viewer/match", "regolith/render/viewer/run", "regolith/render/archive"} {
		forbidden[root] = append(forbidden[root], "regolith/render/manual", "github.com/yuin/goldmark")
	}
	listing, err := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Deps " "}}`, "regolith/...").Output()
	if err != nil {
		t.Fatal(err)
	}
	for root, bans := range forbidden {
		if slices.Contains(bans, sandbox) {
			bans = append(bans, "github.com/tetratelabs/wazero") // It is the other way of starting bots.
		}
		found := false
		for line := range strings.Lines(string(listing)) {
			name, imports, _ := strings.Cut(line, " ")
			if !strings.HasPrefix(name+"$", root) {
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
