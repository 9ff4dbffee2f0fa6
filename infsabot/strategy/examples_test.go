package strategy

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"regolith/engine/settings"
	"regolith/infsabot"
	"regolith/infsabot/bots"
)

func exampleNames(t testing.TB) (names []string) {
	t.Helper()
	entries, err := os.ReadDir("examples")
	if err != nil {
		t.Fatal(err)
	}
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return names
}

func readExample(t testing.TB, name string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("examples", name))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// playDigger plays a strategy as team A against the built-in digger.
func playDigger(t *testing.T, text, mapName string, seed uint64) infsabot.Result {
	t.Helper()
	setup := mustSetup(t, mapName, settings.Values{"turn_limit": 150}, seed)
	result, err := infsabot.Play(t.Context(), setup, infsabot.Each(mustLoad(t, text)), infsabot.Each(infsabot.BotFunc(bots.Digger)))
	if err != nil || result.Errors[infsabot.A] > 0 {
		t.Fatalf("got %+v, %v from\n%s", result, err, text)
	}
	return result
}

func TestExamplesAreTidyAndDig(t *testing.T) {
	for _, name := range exampleNames(t) {
		text := readExample(t, name)
		if tidy, err := Format(botFile(text)); tidy != text {
			t.Errorf("%s is not tidy: %v\n%s", name, err, tidy)
		}
		if result := playDigger(t, text, "scatter", 1); result.Dug[infsabot.A] == 0 {
			t.Errorf("%s dug nothing", name)
		}
	}
}

func TestPioneersFoundAColonyOnEveryKindOfMap(t *testing.T) {
	for _, generator := range infsabot.Generators() {
		result := playDigger(t, readExample(t, "pioneers.strategy"), generator.Name, 1)
		if winner, won := result.Winner(); !won || winner != infsabot.A || result.Robots[infsabot.A] < 5 {
			t.Errorf("on %s: %+v", generator.Name, result)
		}
	}
}

// In the manual, a snippet that starts with "-- Replace bot" keeps the other definitions of the one before it.
func TestManualSnippetsPlay(t *testing.T) {
	manual, err := os.ReadFile("../../render/manual/strategies.md")
	if err != nil {
		t.Fatal(err)
	}
	snippets := regexp.MustCompile("(?s)```haskell\n(.*?)```").FindAllStringSubmatch(string(manual), -1)
	if len(snippets) < 4 {
		t.Fatalf("found %d snippets", len(snippets))
	}
	var text string
	for _, snippet := range snippets {
		kept := ""
		if strings.HasPrefix(snippet[1], "-- Replace bot") {
			kept, _, _ = strings.Cut(text, "\nbot =")
		}
		text = kept + "\n" + snippet[1]
		playDigger(t, text, "scatter", 1)
	}
}
