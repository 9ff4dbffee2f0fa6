package scene_test

import (
	"image"
	"image/color"
	"slices"
	"testing"

	"regolith/engine"
	"regolith/infsabot"
	"regolith/infsabot/bots"
	"regolith/infsabot/record"
	"regolith/render/quads"
	"regolith/render/scene"
	"regolith/sprites"
)

// lines returns a match in which one team fills the left half of the board and the other the right, all in one appearance.
func lines(t *testing.T, size int, left infsabot.Team, looks infsabot.Appearance) *record.Match {
	m := &infsabot.Map{Grid: engine.NewGrid[infsabot.Tile](size, size)}
	step := max(size/24, 3)
	for y := step / 2; y < size-1; y += step {
		for x := size/2 - 2; x >= 0; x -= step {
			m.Cells[m.Index(image.Pt(x, y+1))] = infsabot.RobotTile(left, false)
			m.Cells[m.Index(image.Pt(size-1-x, y+1))] = infsabot.RobotTile(left.Other(), false)
		}
	}
	// Each robot bears a child upward and dies.
	bot := func(up engine.Dir) infsabot.BotFunc {
		return func(v *infsabot.View) infsabot.Action {
			switch {
			case v.Material() > 400 && v.Age() == 0:
				return infsabot.Action{Kind: infsabot.Spawn, Dir: up, Appearance: looks, Amount: 300}
			case v.Material() > 400:
				return infsabot.Action{Kind: infsabot.Die}
			}
			return infsabot.Action{}
		}
	}
	return play(t, m, map[string]int{"turn_limit": 20, "material": 1000}, bot(engine.N), bot(engine.W))
}

// warmth returns how much redder than blue a part of a picture is, on average.
func warmth(picture *image.RGBA, r image.Rectangle) int {
	sum := 0
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			sum += int(picture.RGBAAt(x, y).R) - int(picture.RGBAAt(x, y).B)
		}
	}
	return sum / (r.Dx() * r.Dy())
}

func TestDisguisedTeamsAndTheirFrontShowOnAnyBoard(t *testing.T) {
	const pixels = 600
	for _, size := range []int{50, 75, 256, 1024} {
		match := lines(t, size, infsabot.A, infsabot.B.Appearance())
		picture := painted(drawMatch(match, 20, 1, pixels, scene.MatchOptions{Territory: true}))
		left, right := warmth(picture, image.Rect(60, 60, 240, 540)), warmth(picture, image.Rect(360, 60, 540, 540))
		if left < 10 || right > -30 {
			t.Errorf("on a board of %d, A's side has a warmth of %d and B's of %d", size, left, right)
		}
		var warmest, coolest int
		for x := 280; x < 320; x++ {
			column := warmth(picture, image.Rect(x, 100, x+1, 500))
			warmest = max(warmest, column)
			coolest = min(coolest, column)
		}
		if warmest < 100 || coolest > -100 {
			t.Errorf("on a board of %d, the front runs only from %d to %d", size, warmest, coolest)
		}
	}
}

func TestAppearanceShowsAtEveryZoomAndHiddenTeamsAtNone(t *testing.T) {
	const size, green = 20, infsabot.Appearance(0x00FF00)
	match, swapped := lines(t, size, infsabot.A, green), lines(t, size, infsabot.B, green)
	for _, scale := range []int{2, 3, 4, 6, 8, 10, 12, 16, 40} {
		picture := painted(drawMatch(match, 20, 1, size*scale, scene.MatchOptions{Territory: true}))
		for _, robot := range match.Cursor().Frame(20).After.Robots {
			greenest := 0
			for i := range scale * scale {
				pixel := picture.RGBAAt(int(robot.X)*scale+i%scale, int(robot.Y)*scale+i/scale)
				greenest = max(greenest, int(pixel.G)-int(pixel.R)-int(pixel.B))
			}
			if greenest < 200 {
				t.Fatalf("at %d pixels, the robot at %v doesn't show its appearance", scale, robot.At())
			}
		}
		hidden := scene.MatchOptions{HideMarkers: true, Territory: true, Deaths: true}
		if !same(painted(drawMatch(match, 20, 1, size*scale, hidden)), painted(drawMatch(swapped, 20, 1, size*scale, hidden))) {
			t.Errorf("at %d pixels, hidden teams can be told apart", scale)
		}
	}
}

func TestMaterialShowsAtEveryZoom(t *testing.T) {
	holding := func(material int) *record.Match {
		return oneTurn(t, duel, infsabot.Action{}, map[string]int{"material": material})
	}
	for _, scale := range []int{2, 4, 6, 8, 12} {
		if same(painted(drawMatch(holding(20), 1, 1, 5*scale, scene.MatchOptions{})),
			painted(drawMatch(holding(900), 1, 1, 5*scale, scene.MatchOptions{}))) {
			t.Errorf("at %d pixels, a poor robot looks like a rich one", scale)
		}
	}
}

// ambush returns a match whose one kill is in its first turn.
func ambush(t *testing.T) *record.Match {
	once := func(v *infsabot.View) infsabot.Action {
		if v.Age() == 0 {
			return infsabot.Action{Kind: infsabot.Fire, Dir: engine.E}
		}
		return infsabot.Action{}
	}
	return play(t, parse(duel), map[string]int{"turn_limit": 90, "hp": 1}, once, idle)
}

func TestAKillIsStillSeenWhenItsTurnIsSkipped(t *testing.T) {
	match := ambush(t)
	count := func(id sprites.ID, turn, speed int) int {
		return len(found(drawMatch(match, turn, 1, 40, scene.MatchOptions{Playback: scene.Playback{Speed: speed}}), id))
	}
	if count(sprites.Blast, 9, 2) != 0 || count(sprites.Blast, 9, 500) != 1 {
		t.Error("a blast doesn't last longer at speed")
	}
	if count(sprites.Glow, 9, 2) != 1 || count(sprites.Glow, 80, 2) != 0 || count(sprites.Glow, 80, 500) != 1 {
		t.Error("heat doesn't last longer at speed")
	}
}

func TestHiddenMarkersLeaveTeamColoursOutOfAFight(t *testing.T) {
	match := ambush(t)
	for _, options := range []scene.MatchOptions{{HideMarkers: true}, {Selected: 1, RobotsEye: true}} {
		options.Territory = true
		list := drawMatch(match, 1, 0.6, 160, options)
		for _, ring := range found(list, sprites.Ring) {
			if int(ring.Tint.B)-int(ring.Tint.R) > 40 {
				t.Errorf("with %+v, a ring has the colour of the team that it tells of", options)
			}
		}
		if len(found(list, sprites.Hull))+len(found(list, sprites.Marker)) > 0 {
			t.Errorf("with %+v, a team's shape shows", options)
		}
	}
}

// flicker returns how many pixels jump to near white from one tick to the next, over some turns of a battle.
func flicker(match *record.Match, first int, playback scene.Playback) int {
	brightness := func(c color.RGBA) int { return min(int(c.R), int(c.G), int(c.B)) }
	var last *image.RGBA
	flashes := 0
	for tick := range 20 {
		now := painted(drawMatch(match, first+tick/4, float64(tick%4+1)/4, 240, scene.MatchOptions{Territory: true, Playback: playback}))
		for i := 0; last != nil && i < 240*240; i++ {
			if brightness(now.RGBAAt(i%240, i/240)) > max(brightness(last.RGBAAt(i%240, i/240))+60, 200) {
				flashes++
			}
		}
		last = now
	}
	return flashes
}

func TestACalmBattleDoesNotFlash(t *testing.T) {
	match := play(t, crowd(30, 200), map[string]int{"turn_limit": 8, "material": 900}, bots.Hunter, bots.Hunter)
	lively, calm := flicker(match, 1, scene.Playback{Speed: 15}), flicker(match, 1, scene.Playback{Speed: 15, Calm: true})
	if lively < 1000 || calm > 0 {
		t.Errorf("%d pixels flash as a rule, and %d when calm", lively, calm)
	}
}

func TestEverySampleOfALegendIsItsOwn(t *testing.T) {
	seen := map[string]string{}
	for _, entry := range slices.Concat(scene.MatchLegend(), scene.MarsLegend()) {
		var list quads.List
		entry.Paint(&list, image.Rect(0, 0, 48, 24))
		picture := string(painted(&list).Pix)
		if other, repeated := seen[picture]; repeated || len(list.Quads) <= 2 {
			t.Errorf("%q is bare, or looks like %q", entry.Text, other)
		}
		seen[picture] = entry.Text
	}
}
