package script_test

import (
	"os"
	"strings"
	"testing"

	"regolith/engine"
	"regolith/engine/sandbox/sandboxtest"
	"regolith/engine/settings"
	"regolith/infsabot"
	"regolith/infsabot/bots"
	"regolith/infsabot/script"
)

func TestMain(m *testing.M) {
	script.ServeWorker()
	os.Exit(m.Run())
}

func load(t testing.TB, source engine.Source) *script.Player {
	t.Helper()
	player, err := script.Load(source)
	if err != nil {
		t.Fatal(err)
	}
	return player
}

func bot(t testing.TB, text string) *script.Player {
	t.Helper()
	return load(t, sandboxtest.Bot(text))
}

func idle() infsabot.Player { return infsabot.Each(infsabot.BotFunc(bots.Idle)) }

// setup returns the default map, or one of these rows, which spaces divide.
func setup(t testing.TB, rows string, chosen settings.Values) infsabot.Setup {
	t.Helper()
	s, err := infsabot.NewSetup("", chosen, 1)
	if err == nil && rows != "" {
		s.Map, err = infsabot.ParseMap("map", strings.ReplaceAll(rows, " ", "\n"))
	}
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func play(t testing.TB, s infsabot.Setup, a, b infsabot.Player) *infsabot.Game {
	t.Helper()
	game := infsabot.NewGame(s)
	if _, err := game.Play(t.Context(), a, b); err != nil {
		t.Fatal(err)
	}
	return game
}

func logOf(game *infsabot.Game, team infsabot.Team) string {
	var lines []string
	for _, entry := range game.Log(team).Entries {
		lines = append(lines, entry.Message())
	}
	if game.Log(team).Full(engine.Printed) {
		lines = append(lines, "the log is full")
	}
	return strings.Join(lines, "\n")
}
