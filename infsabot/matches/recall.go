package matches

import (
	"fmt"
	"iter"
	"maps"
	"os"
	"path/filepath"
	"strconv"

	"regolith/engine/cache"
	"regolith/engine/wire"
	"regolith/infsabot"
)

// key names the matches of two bots on one kind of map. The cache's scope has the rules and the build of the program.
// Those that were stopped as settled have a key of their own, so that only a series that would stop them too finds them.
func (u *Umpire) key(bots [2]*Bot, mapName string, settled bool) cache.Key {
	return cache.KeyOf(bots[infsabot.A].ID, bots[infsabot.B].ID, u.mapIDs[mapName], strconv.FormatBool(settled))
}

// keys returns those that the series may answer from, the whole matches first.
func (u *Umpire) keys(bots [2]*Bot, mapName string) []cache.Key {
	keys := []cache.Key{u.key(bots, mapName, false)}
	if u.terms.EndSettled {
		keys = append(keys, u.key(bots, mapName, true))
	}
	return keys
}

// Kept returns the seeds for which the cache has a match of two bots, in no order.
func (u *Umpire) Kept(bots [2]*Bot) iter.Seq[uint64] {
	seeds := map[uint64]bool{}
	for _, generator := range u.mix {
		for _, key := range u.keys(bots, generator.Name) {
			for seed := range u.cache.Numbers(key) {
				if u.mix.For(seed).Name == generator.Name {
					seeds[seed] = true
				}
			}
		}
	}
	return maps.Keys(seeds)
}

func (u *Umpire) lookUp(f Fixture) ([]byte, bool) {
	for _, key := range u.keys(f.Bots, u.mix.For(f.Seed).Name) {
		if data, ok := u.cache.Get(key, f.Seed); ok {
			return data, true
		}
	}
	return nil, false
}

// Recall returns the match of a fixture from the cache, with its replay if one is wanted.
func (u *Umpire) Recall(f Fixture) (Match, bool) {
	if u.cache == nil {
		return Match{}, false
	}
	data, ok := u.lookUp(f)
	if !ok {
		return Match{}, false
	}
	r := wire.NewReader(data)
	match := Match{Plan: u.Plan(f), Result: readResult(r), Seedless: r.Int() == 1, Recalled: true}
	names, file, stamp := r.Text(), r.Text(), r.Text()
	if r.Finish() != nil || names != namesIn(match) {
		return Match{}, false
	}
	if u.terms.SaveDir == "" {
		return match, true
	}
	match.Replay = filepath.Join(u.terms.SaveDir, file)
	return match, stamp != "" && stamp == u.stamp(match)
}

func (u *Umpire) keep(f Fixture, match Match) {
	if u.cache == nil {
		return
	}
	seedless, file := 0, ""
	if match.Seedless {
		seedless = 1
	}
	if match.Replay != "" {
		file = filepath.Base(match.Replay)
	}
	data := wire.AppendInt(appendResult(nil, match.Result), seedless)
	for _, text := range []string{namesIn(match), file, u.stamp(match)} {
		data = wire.AppendBytes(data, text)
	}
	u.cache.Put(u.key(f.Bots, match.Plan.Map, match.Result.End == infsabot.Settled), f.Seed, data)
}

// namesIn returns the bots' names if the match has messages, since those may mention their files.
func namesIn(match Match) string {
	if match.Result.End != infsabot.Forfeit && match.Result.Errors == [2]int{} {
		return ""
	}
	return fmt.Sprintf("%q", match.Plan.Bots)
}

// stamp tells a match's saved replay from any other file that comes to have its name. It is empty if there is none.
func (u *Umpire) stamp(match Match) string {
	if match.Replay == "" {
		return ""
	}
	info, err := os.Stat(match.Replay)
	if err != nil {
		return ""
	}
	return fmt.Sprintf("%q %t %d %d", match.Plan.Bots, u.terms.Saver.WithSource, info.Size(), info.ModTime().UnixNano())
}

func figuresOf(result *infsabot.Result) []*int {
	figures := []*int{&result.Turns, &result.RobotTurns}
	for _, team := range infsabot.Teams {
		figures = append(figures, &result.Robots[team], &result.Dug[team], &result.Errors[team])
	}
	return figures
}

// appendResult leaves out Overruns, since a match that has one is not kept.
func appendResult(data []byte, result infsabot.Result) []byte {
	data = result.Ledgers.Append(wire.AppendBytes(data, result.End))
	data = append(data, byte(result.Favourite))
	for _, figure := range figuresOf(&result) {
		data = wire.AppendInt(data, *figure)
	}
	for _, team := range infsabot.Teams {
		data = wire.AppendBytes(data, result.Faults[team])
		if result.Errors[team] > 0 {
			data = wire.AppendEntry(data, result.FirstError[team])
		}
	}
	return data
}

func readResult(r *wire.Reader) infsabot.Result {
	result := infsabot.Result{End: infsabot.End(r.Text()), Ledgers: infsabot.ReadLedgers(r), Favourite: infsabot.Team(r.Byte())}
	for _, figure := range figuresOf(&result) {
		*figure = r.Int()
	}
	for _, team := range infsabot.Teams {
		result.Faults[team] = r.Text()
		if result.Errors[team] > 0 {
			result.FirstError[team] = r.Entry()
		}
	}
	return result
}
