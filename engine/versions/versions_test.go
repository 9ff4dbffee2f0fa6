package versions_test

import (
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"sync"
	"testing"

	"regolith/engine"
	"regolith/engine/replay"
	"regolith/engine/timeline"
	"regolith/engine/versions"
)

// game is a finished run of one bot.
type game struct {
	timeline.Recording
	plan        engine.Plan
	bot, ground replay.Code
}

func (g game) Plan() engine.Plan    { return g.plan }
func (g game) Code() []replay.Code  { return []replay.Code{g.bot} }
func (g game) MapCode() replay.Code { return g.ground }
func (g game) Replay() *replay.File { return replay.NewDraft(g.plan, g.Code()).File }

func (g game) Outcomes() []timeline.Outcome { return []timeline.Outcome{{Score: int(g.plan.Seed)}} }

// play writes a bot's file, and returns a game of it whose score is its seed.
func play(t *testing.T, path, text string, seed uint64) game {
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Error(err)
	}
	return game{plan: engine.Plan{Bots: []string{path}, Seed: seed}, bot: replay.Played(engine.Source{Path: path, Text: text})}
}

// opened returns the game of a file.
func opened(t *testing.T, file *replay.File) game {
	bots, err := file.Code()
	if err != nil {
		t.Fatal(err)
	}
	return game{plan: file.Plan, bot: bots[0]}
}

func newStore(t *testing.T) versions.Store { return versions.Store{Folder: t.TempDir()} }

func TestHistoryListsVersionsInOrderWithTheirLatestResults(t *testing.T) {
	t.Chdir(t.TempDir())
	store := newStore(t)
	for _, text := range []string{"second thoughts", "first", "\x00asm\r\n\xff", "first"} {
		for seed := range uint64(versions.MaxResults + 2) {
			if err := store.Remember(play(t, "bot.star", text, seed)); err != nil {
				t.Fatal(err)
			}
		}
	}
	full, _ := filepath.Abs("bot.star")
	var texts []string
	for _, version := range store.History(full) {
		text, _ := store.Text(version.Hash)
		texts = append(texts, text)
		if len(version.Results) != versions.MaxResults || version.FirstPlayed.IsZero() || version.Path != full {
			t.Errorf("got %+v", version)
		}
	}
	if want := []string{"second thoughts", "first", "\x00asm\r\n\xff"}; !slices.Equal(texts, want) {
		t.Errorf("got %q, want %q", texts, want)
	}
	if latest := store.History("bot.star")[1].Results[0]; latest.Score != versions.MaxResults+1 || store.History("other.star") != nil {
		t.Errorf("the latest result is %+v", latest)
	}
}

func TestSeveralProgramsShareAStore(t *testing.T) {
	store, path := newStore(t), filepath.Join(t.TempDir(), "bot.star")
	var programs sync.WaitGroup
	for seed := range uint64(8) {
		played := play(t, path, "version "+strconv.Itoa(int(seed%2)), seed)
		programs.Go(func() {
			if err := store.Remember(played); err != nil {
				t.Error(err)
			}
		})
	}
	programs.Wait()
	history := store.History(path)
	if len(history) != 2 || len(history[0].Results) != 4 || len(history[1].Results) != 4 {
		t.Errorf("got %+v", history)
	}
}

func TestCodeFromAReplayNeverBecomesTheUsersOwn(t *testing.T) {
	author, reader := versions.Saver{Store: newStore(t), WithSource: true}, versions.Saver{Store: newStore(t)}
	given := opened(t, author.Replay(play(t, filepath.Join(t.TempDir(), "bot.star"), "text", 1)))
	cleaned := opened(t, reader.Replay(given))
	for _, c := range []struct {
		store versions.Store
		game  game
		want  replay.Origin
	}{
		{author.Store, given, replay.Own},
		{author.Store, cleaned, replay.Own},
		{reader.Store, given, replay.Enclosed},
		{reader.Store, cleaned, replay.Enclosed},
		{newStore(t), cleaned, replay.Missing},
		{versions.Store{}, given, replay.Enclosed},
	} {
		found, plan := c.store.Find(c.game.Code())[0], c.store.Plan(c.game)
		if found.Origin != c.want || (found.Source.Text == "text") != (c.want != replay.Missing) {
			t.Errorf("got %+v, want the origin %d", found, c.want)
		}
		if playable := plan.Bots[0] != "bot.star"; playable != (c.want == replay.Own) {
			t.Errorf("for the origin %d the plan has %s", c.want, plan.Bots[0])
		}
	}
}

func TestASavedGameFindsItsFilesAgain(t *testing.T) {
	store, folder := newStore(t), t.TempDir()
	bot, ground := filepath.Join(folder, "bot.star"), filepath.Join(folder, "yard.map")
	play(t, ground, "@.", 0)
	played := play(t, bot, "old", 1)
	played.plan.Map = ground
	played.ground = replay.MapCode(ground, "@.", replay.Own)
	saved := opened(t, versions.Saver{Store: store}.Replay(played))
	saved.ground = replay.MapCode("yard.map", "@.", replay.Enclosed)

	play(t, bot, "edited since", 1)
	if plan := store.Plan(saved); plan.Bots[0] != bot || plan.Map != ground {
		t.Errorf("with its files still there, got %+v", plan)
	}
	os.Remove(bot)
	os.Remove(ground)
	plan := store.Plan(saved)
	for path, want := range map[string]string{plan.Bots[0]: "bot.star old", plan.Map: "yard.map @."} {
		if text, err := os.ReadFile(path); err != nil || filepath.Base(path)+" "+string(text) != want {
			t.Errorf("%s holds %q, %v", path, text, err)
		}
	}
}

func TestASpoiltVersionIsNotTrustedAndIsMended(t *testing.T) {
	store := newStore(t)
	played := play(t, filepath.Join(t.TempDir(), "bot.star"), "text", 1)
	for range 2 {
		if err := store.Remember(played); err != nil {
			t.Fatal(err)
		}
		if _, found := store.Text(played.bot.Hash); !found {
			t.Error("the version is missing")
		}
		play(t, filepath.Join(store.Folder, "own", string(played.bot.Hash)), "tExt", 0)
		if _, found := store.Text(played.bot.Hash); found {
			t.Error("a spoilt version was found")
		}
	}
}

func TestAReplayNeverHasASourceBuilt(t *testing.T) {
	const module = "\x00asm\r\n"
	store, folder := newStore(t), t.TempDir()
	own, planted := filepath.Join(folder, "bot.c"), filepath.Join(folder, "planted.C")
	saved := opened(t, versions.Saver{Store: store, WithSource: true}.Replay(play(t, own, module, 1)))
	if got := store.Plan(saved).Bots[0]; got != own {
		t.Errorf("the user's own bot became %s", got)
	}
	if got := newStore(t).Plan(saved).Bots[0]; got != "bot.wasm" {
		t.Errorf("for somebody else it became %s", got)
	}

	play(t, planted, "#include <secrets>", 1)
	saved.plan.Bots = []string{planted}
	got := store.Plan(saved).Bots[0]
	if text, _ := os.ReadFile(got); filepath.Base(got) != "planted.wasm" || string(text) != module {
		t.Errorf("a replay that names another file got %s, which holds %q", got, text)
	}
}
