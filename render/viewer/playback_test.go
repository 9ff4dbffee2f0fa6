package viewer_test

import (
	"slices"
	"testing"
	"time"

	matchrecord "regolith/infsabot/record"
	"regolith/render/viewer"

	"regolith/engine"
	"regolith/render/ui"
)

func TestOnePressStepsOneTurn(t *testing.T) {
	r := watching(t, skirmish())
	r.Press("Right")
	r.Tick(time.Second)
	r.wantTurn(1)
	r.Click("One turn forward")
	r.Tick(time.Second)
	r.wantTurn(2)
	r.Press("Left")
	r.wantTurn(1)

	r.Press("Space")
	r.Tick(100 * time.Millisecond)
	playing := r.turn()
	r.Press("Right")
	r.Tick(time.Second)
	r.wantTurn(playing + 1)
}

func TestSteppingBackShowsThePast(t *testing.T) {
	for _, plan := range []engine.Plan{skirmish(), field(t, "random")} {
		r := watching(t, plan)
		var seen []string
		for range 12 {
			seen = append(seen, r.Node("position").Value)
			r.Press("Right")
		}
		for turn, want := range slices.Backward(seen) {
			r.Press("Left")
			if r.Node("position").Value != want {
				t.Fatalf("%s: turn %d looks different on the way back", plan.Arena, turn)
			}
		}
	}
}

func TestSpeedsRunFromOneTurnASecondToTheFastest(t *testing.T) {
	r := watching(t, skirmish())
	r.Press(slices.Repeat([]string{"Down"}, viewer.Speeds)...)
	r.Press("Space")
	r.Tick(3 * time.Second)
	r.wantTurn(3)
	r.Press(slices.Repeat([]string{"Up"}, viewer.Speeds)...)
	r.Tick(tick)
	r.wantTurn(r.recording().Turns())
}

func TestALiveGameGivesNothingAway(t *testing.T) {
	r := watching(
		t,
		duel(
			t,
			writeFile(t, "quit.strategy", "IfRP (GreaterInt Age (ConstInt 8)) (DefaultRepresentation TDie) (DefaultRepresentation TNoop)"),
		),
	)
	r.Press("Right", "Right")
	r.want("limit 30")
	r.wantNo("wins")
	for _, series := range r.head.Figures() {
		if len(series.Values) != 3 {
			t.Errorf("at turn 2 the chart of %s has %d turns", series.Name, len(series.Values))
		}
	}
	r.Press("End")
	r.want("idle (B) wins", "Team A was eliminated in turn 10", "of 10")
	r.Press("Esc")
	r.wantNo("Team A was eliminated")
}

func TestTheTimelineAndTheChartsSeek(t *testing.T) {
	r := watching(t, skirmish())
	r.Press("End", "Home")
	middle := r.recording().Turns() / 2
	box := r.Node("Timeline").Box
	r.ClickAt(ui.Point{X: float64(box.Min.X+box.Max.X) / 2, Y: float64(box.Max.Y - 20)})
	if off := r.turn() - middle; off*off > 1 {
		t.Errorf("the middle of the timeline is turn %d, want %d", r.turn(), middle)
	}
	r.Press("Home")
	for _, node := range r.Outline() {
		if node.Kind == "chart" {
			r.ClickAt(ui.Point{X: float64(node.Box.Max.X), Y: float64(node.Box.Min.Y)})
			break
		}
	}
	r.wantTurn(r.recording().Turns())
}

func TestEventKeysVisitEveryEvent(t *testing.T) {
	r := watching(t, skirmish())
	var turns []int
	for _, event := range r.recording().Events() {
		turns = append(turns, event.Turn)
	}
	turns = slices.Compact(turns)
	if len(turns) < 2 {
		t.Fatalf("the match has events only at %v", turns)
	}
	for _, turn := range turns {
		r.Press("]")
		r.wantTurn(turn)
	}
	r.Press("[")
	r.wantTurn(turns[len(turns)-2])
}

func TestTheDirectorYieldsToTheUser(t *testing.T) {
	r := watching(t, skirmish())
	if r.Node("Director").Value != "true" {
		t.Fatal("the director is off at the start")
	}
	pointer := r.Middle("Board").Sub(ui.Point{X: 60, Y: 40})
	r.Move(pointer)
	r.Send(ui.Input{Wheel: 4})
	before := r.v.Host().Stage.Camera.ToBoard(r.Pixel(pointer))
	r.Send(ui.Input{Wheel: 2})
	after := r.v.Host().Stage.Camera.ToBoard(r.Pixel(pointer))
	if dx, dy := after.X-before.X, after.Y-before.Y; dx*dx+dy*dy > 0.01 {
		t.Errorf("zooming moved the place under the pointer from %v to %v", before, after)
	}
	camera := r.Node("camera").Value
	r.Tick(time.Minute)
	if r.Node("Director").Value != "false" || r.Node("camera").Value != camera {
		t.Error("the director kept the camera")
	}
	r.Click("Minimap")
	if r.Node("camera").Value == camera {
		t.Error("a click on the minimap didn't move the camera")
	}
	r.Press("F")
	r.wantNo("Minimap")
}

func TestAPausedViewerComesToRest(t *testing.T) {
	for _, plan := range []engine.Plan{skirmish(), field(t, "random")} {
		r := watching(t, plan)
		r.Press(".", "Left", "W", "G")
		for range 20 {
			r.Tick(time.Second)
		}
		painted := slices.Clone(r.DrawList().Quads)
		r.Tick(time.Second)
		if r.Animating() || !slices.Equal(painted, r.DrawList().Quads) {
			t.Errorf("%s: the picture changes, or more frames are asked for, while nothing happens", plan.Arena)
		}
	}
}

func TestKeepPlayingChangesTheMapAndLetsGoOfOldGames(t *testing.T) {
	plan := skirmish()
	plan.Settings["turn_limit"] = 5
	r := watching(t, plan)
	r.Press("K")
	maps := map[string]bool{}
	for range 4 {
		last := r.v.Session().Game
		if err := last.Recording.Wait(); err != nil {
			t.Fatal(err)
		}
		maps[last.Recording.(*matchrecord.Match).Setup().Map.String()] = true
		gone := whenFreed(last)
		r.Press("End")
		r.Tick(viewer.Interval)
		r.loaded()
		r.wantTurn(0)
		r.await("the last game to be freed", gone)
	}
	if len(maps) < 3 {
		t.Errorf("four games had %d maps", len(maps))
	}
}

func TestNextSeed(t *testing.T) {
	r := watching(t, skirmish())
	r.Press(".", "N")
	r.loaded()
	r.want("seed 2")
	r.wantTurn(0)
}
