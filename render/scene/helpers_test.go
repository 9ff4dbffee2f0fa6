package scene_test

import (
	"context"
	"image"
	"slices"
	"testing"

	"regolith/engine"
	"regolith/engine/settings"
	"regolith/infsabot"
	"regolith/infsabot/record"
	"regolith/render/export"
	"regolith/render/quads"
	"regolith/render/scene"
	"regolith/render/viewport"
	"regolith/rover"
	runs "regolith/rover/record"
	"regolith/sprites"
)

var window = image.Rect(0, 0, 960, 640)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// play records a whole match on a map.
func play(t testing.TB, m *infsabot.Map, chosen settings.Values, a, b infsabot.BotFunc) *record.Match {
	t.Helper()
	setup := infsabot.Setup{Rules: must(infsabot.Settings().Rules(chosen)), Map: m, Seed: 1}
	setup.Rules.Size = m.Width
	match := must(record.Start(context.Background(), setup, "test",
		record.Entrant{Name: "a", Player: infsabot.Each(a)}, record.Entrant{Name: "b", Player: infsabot.Each(b)}))
	if err := match.Wait(); err != nil {
		t.Fatal(err)
	}
	return match
}

func parse(text string) *infsabot.Map { return must(infsabot.ParseMap("test", text)) }

func doing(action infsabot.Action) infsabot.BotFunc {
	return func(*infsabot.View) infsabot.Action { return action }
}

// drive records some actions on a map.
func drive(text string, actions ...rover.Action) *runs.Hand {
	m := must(rover.ParseMap("test", text))
	rules := rover.Settings().Defaults()
	rules.Width, rules.Height = m.Width, m.Height
	run := runs.Start(context.Background(), rover.Setup{Rules: rules, Map: m}, "test", runs.Entrant{
		Name: "still", NewPlayer: func() rover.Player { return still{} },
	})
	must(0, run.Wait())
	hand := run.TakeOver(0)
	for _, action := range actions {
		hand.Act(action)
	}
	return hand
}

type still struct{}

func (still) Play(context.Context, *rover.Game) error { return nil }

func painted(list *quads.List) *image.RGBA {
	picture := image.NewRGBA(list.Clip)
	export.Paint(picture, list)
	return picture
}

func same(a, b *image.RGBA) bool { return slices.Equal(a.Pix, b.Pix) }

// found returns the sprites of a list that show an ID, at any level of detail.
func found(list *quads.List, id sprites.ID) []quads.Quad {
	var regions []sprites.Region
	for size := float32(2); size <= 64; size += 2 {
		regions = append(regions, sprites.Load().Sheet(size)[id]...)
	}
	return slices.DeleteFunc(slices.Clone(list.Quads), func(s quads.Quad) bool { return !slices.Contains(regions, s.Source) })
}

// drawMatch draws a moment of a match, whole, in a square of so many pixels.
func drawMatch(match *record.Match, turn int, fraction float64, pixels int, options scene.MatchOptions) *quads.List {
	drawer, list := scene.NewMatch(match), new(quads.List)
	drawer.Draw(list, match.Cursor().Frame(turn), fraction, viewport.NewCamera(image.Rect(0, 0, pixels, pixels), drawer.Board()), options)
	return list
}

// drawRun draws the last turn of a run, whole.
func drawRun(run *runs.Run, fraction float64, options scene.MarsOptions) *quads.List {
	mars, list := scene.NewMars(run), new(quads.List)
	mars.Draw(list, run.Cursor().Frame(run.Turns()), fraction, viewport.NewCamera(image.Rect(0, 0, 160, 160), mars.Board()), options)
	return list
}

// crowd returns a map with about so many robots, spread evenly.
func crowd(size, robots int) *infsabot.Map {
	m, random := infsabot.Generators()[0].Draw(size, 1), engine.NewRand(1, "crowd")
	for i, tile := range m.Cells {
		if random.IntN(size*size) < robots {
			m.Cells[i] = infsabot.RobotTile(infsabot.Team(random.IntN(2)), tile.Material())
		}
	}
	return m
}
