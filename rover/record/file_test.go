package record_test

import (
	"errors"
	"flag"
	"reflect"
	"testing"

	"regolith/engine"
	"regolith/engine/replay"
	"regolith/rover"
	"regolith/rover/record"
)

var create = flag.String("create", "", "write a replay of the test run to this path, for a new format version")

func reopen(t *testing.T, run *record.Run) *record.Run {
	t.Helper()
	saved := run.Replay()
	saved.Enclose(run.Code())
	data, err := saved.Encode()
	if err != nil {
		t.Fatal(err)
	}
	file, err := replay.Decode(data)
	if err != nil {
		t.Fatal(err)
	}
	loaded, err := record.Load(file)
	if err != nil {
		t.Fatal(err)
	}
	return loaded
}

func expectSame(t *testing.T, got, want *record.Run) {
	t.Helper()
	parts := func(r *record.Run) map[string]any {
		return map[string]any{
			"frames": frames(r), "plan": r.Plan(), "log": r.Log(), "source": r.Code()[0].Source,
			"result": r.Result(), "events": r.Events(), "figures": r.Figures(),
		}
	}
	wanted := parts(want)
	for name, part := range parts(got) {
		if !reflect.DeepEqual(part, wanted[name]) {
			t.Errorf("the replay differs in its %s", name)
		}
	}
}

func TestAReplayHoldsTheWholeRun(t *testing.T) {
	run := play(t, busy)
	if log := run.Log().Entries; len(log) < 2 || log[len(log)-1].Kind != engine.Faulted {
		t.Fatalf("the log should have prints and then the fault: %v", log)
	}
	expectSame(t, reopen(t, run), run)
}

func TestTheFirstFormatStillOpens(t *testing.T) {
	run := play(t, busy)
	if *create != "" {
		if err := run.Replay().Write(*create); err != nil {
			t.Fatal(err)
		}
	}
	file, err := replay.Read("testdata/v1.replay")
	if err != nil {
		t.Fatal(err)
	}
	loaded, err := record.Load(file)
	if err != nil {
		t.Fatal(err)
	}
	expectSame(t, loaded, run)
}

func TestAChangedReplayIsRefused(t *testing.T) {
	run := play(t, busy)
	for name, c := range map[string]struct {
		change func(*replay.File)
		want   error
	}{
		"an action":   {func(f *replay.File) { f.Sections["actions"][0][9] ^= 4 }, replay.ErrDamaged},
		"a cost":      {func(f *replay.File) { f.Settings = map[string]int{"power": 9000, "moves": 200, "move_cost": 9} }, replay.ErrDamaged},
		"the map":     {func(f *replay.File) { f.Sections["map"] = replay.Section{[]byte("@")} }, replay.ErrDamaged},
		"the ending":  {func(f *replay.File) { delete(f.Sections, "ending") }, replay.ErrDamaged},
		"the turns":   {func(f *replay.File) { f.Turns++ }, replay.ErrDamaged},
		"the bots":    {func(f *replay.File) { f.Bots = nil }, replay.ErrDamaged},
		"the rules":   {func(f *replay.File) { f.RulesVersion = rover.RulesVersion + 1 }, replay.ErrNewer},
		"older rules": {func(f *replay.File) { f.RulesVersion, f.Turns = 0, 1 }, replay.ErrOlder},
		"the arena":   {func(f *replay.File) { f.Arena = engine.Infsabot }, replay.ErrForeign},
	} {
		file := run.Replay()
		c.change(file)
		if _, err := record.Load(file); !errors.Is(err, c.want) {
			t.Errorf("changing %s gave %v, want %v", name, err, c.want)
		}
	}
}

// FuzzLoad changes the sections themselves, since a file's checksums would stop nearly all changes to its bytes.
func FuzzLoad(f *testing.F) {
	good := play(f, busy).Replay()
	good.Enclose(play(f, busy).Code())
	s := func(name string) []byte { return good.Sections[name].Bytes() }
	f.Add(s("map"), s("actions"), s("ending"), s("sensed"), s("log"), s("source.0"))
	f.Fuzz(func(t *testing.T, ground, actions, ending, sensed, log, source []byte) {
		run, err := record.Load(&replay.File{Header: good.Header, Sections: map[string]replay.Section{
			"map": {ground}, "actions": {actions}, "ending": {ending}, "sensed": {sensed}, "log": {log}, "source.0": {source},
		}})
		if err != nil {
			return
		}
		run.TakeOver(run.Turns() / 2).Undo()
		if again := reopen(t, run); !reflect.DeepEqual(again.Show(run.Turns()), run.Show(run.Turns())) {
			t.Error("saving it again changed it")
		}
	})
}
