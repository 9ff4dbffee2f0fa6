package viewer_test

import (
	"image"
	"math"
	"slices"
	"testing"
	"time"

	"regolith/engine"
	"regolith/engine/timeline"
	"regolith/infsabot/story"
	"regolith/infsabot/strategy"
	"regolith/render/prefs"
	"regolith/render/viewport"
)

// rout is a match that is settled long before its end.
func rout() engine.Plan {
	return engine.Plan{
		Arena:    engine.Infsabot,
		Bots:     []string{"hunter", "spy"},
		Seed:     1,
		Settings: map[string]int{"size": 36, "turn_limit": 500},
	}
}

// playOut lets the game play to its end, calling each in every frame, and returns how long that took.
func (r *rig) playOut(each func()) time.Duration {
	r.t.Helper()
	const frame = 50 * time.Millisecond
	var took time.Duration
	for ; !r.head.AtEnd() || took == 0; took += frame {
		if took > 5*time.Minute {
			r.t.Fatalf("still at turn %d", r.turn())
		}
		r.Tick(frame)
		each()
	}
	return took
}

func TestThePaceIsAutomaticUntilASpeedIsChosen(t *testing.T) {
	r := watching(t, rout())
	r.Press("Space")
	speeds := map[int]bool{}
	took := r.playOut(func() { speeds[r.head.Speed] = true })
	want := timeline.Pace{Seconds: 60, TurnLimit: 500}.Duration(r.recording().Turns(), r.recording().Events())
	if math.Abs(took.Seconds()-want) > want/20 || len(speeds) < 5 {
		t.Errorf("it took %v at the speeds %v, and should take %.1f s", took, speeds, want)
	}

	r.Press("R", "Up")
	r.want("turns/s")
	r.Tick(5 * time.Second)
	r.wantTurn(20)
	r.Click("Automatic pace")
	r.wantNo("turns/s")

	*r.v.Host().Settings = prefs.Settings{Pace: prefs.Fixed, Speed: 30}
	r.Press("R")
	r.Tick(2 * time.Second)
	r.wantTurn(60)
}

func TestEachEventThatMattersIsCaptionedLongEnoughToRead(t *testing.T) {
	r := watching(t, rout())
	r.Press("I", "Space")
	frames := map[string]int{}
	r.playOut(func() {
		for _, event := range r.recording().Events() {
			if r.Shows(event.Text) {
				frames[event.Text]++
			}
		}
	})
	events := r.recording().Events()
	for i, event := range events[:len(events)-1] {
		if events[i+1].Turn >= event.Turn+20 && frames[event.Text] < 40 {
			t.Errorf("%q was up for %d twentieths of a second", event.Text, frames[event.Text])
		}
	}
}

func TestASettledMatchOffersItsEndAndNotBefore(t *testing.T) {
	r := watching(t, rout())
	events := r.recording().Events()
	settled := events[slices.IndexFunc(events, func(e timeline.Event) bool { return e.Settled })]
	r.goTo(settled.Turn - 1)
	if got, want := r.Node("chance").Value, r.match().Chances()[r.turn()].String(); got != want {
		t.Errorf("the bar has %s, want %s", got, want)
	}
	for _, chart := range r.v.Host().View.Panels().Charts(r.head.Figures()) {
		if chart.Lines[0].Len != settled.Turn {
			t.Errorf("after turn %d the chart %q has %d turns", r.turn(), chart.Label, chart.Lines[0].Len)
		}
	}
	r.Press("3")
	r.wantNo("settled")
	r.goTo(settled.Turn)
	r.want(settled.Text, "spy is winning", "hunter never fires")
	r.Click("Skip to the end")
	r.want("spy (B) wins")
}

func TestTheResultsReasonsFitAndLeadToTheirMoments(t *testing.T) {
	own := rout()
	own.Bots[0] = writeFile(t, "a rather long name for a bot.strategy", strategy.Evolved)
	own.Bots[1] = "veteran"
	for _, r := range []*rig{watching(t, rout()), editing(t, own)} {
		r.Resize(960, 600, 1)
		why := r.match().Why()
		if len(why) < story.MostReasons {
			t.Fatalf("the reasons are %v", why)
		}
		for _, reason := range why {
			r.Press("End")
			r.Click(reason.Text)
			if r.turn() > reason.From || r.turn() < reason.From-5 || !r.head.Playing {
				t.Errorf("%q, of turn %d, led to turn %d", reason.Text, reason.From, r.turn())
			}
			r.want(reason.Text)
		}
	}
}

func TestTheLedgerAndTheSummaryAreOfTheTurnOnShow(t *testing.T) {
	r := watching(t, rout())
	r.Press("5")
	r.want("Still held", "100%")
	r.wantNo("Shot by the enemy")
	r.goTo(200)
	r.want("Shot by the enemy", "Cancelled moves", "Messages")
	r.Resize(700, 600, 1)
	r.Tick(0)
	r.wantNo("Still held")
	if got, want := r.Node("chance").Value, r.match().Chances()[200].String(); got != want {
		t.Errorf("the summary has the chance %s, want %s", got, want)
	}
}

func TestHighlightsPlayAGameOfEitherArenaInTwentySeconds(t *testing.T) {
	for _, plan := range []engine.Plan{rout(), {Arena: engine.Rover, Bots: []string{"champion"}, Seed: 1}} {
		r := watching(t, plan)
		r.Press("Down", "F", "I")
		speed := r.head.Speed
		r.Click("Highlights")
		clips, captioned, framed := timeline.Highlights(r.recording()), map[string]bool{}, map[string]bool{}
		took := r.playOut(func() {
			for _, clip := range clips {
				if event := clip.Event; clip.First < r.turn() && r.turn() < clip.Last {
					camera := r.v.Host().Stage.Camera
					captioned[event.Text] = captioned[event.Text] || r.Shows(event.Text)
					framed[event.Text] = framed[event.Text] || event.Across == 0 ||
						camera.View.Inset(20).Overlaps(pixelAt(camera, event.At))
				}
			}
		})
		if took < 19*time.Second || took > 21*time.Second || r.head.Speed != speed {
			t.Errorf("%s: they took %v, and left the speed at %d", plan.Arena, took, r.head.Speed)
		}
		for _, clip := range clips {
			if !captioned[clip.Event.Text] || !framed[clip.Event.Text] {
				t.Errorf("%s: %+v had no caption, or was out of view", plan.Arena, clip)
			}
		}
		r.want("Close the result")

		r.Press("S")
		r.Tick(time.Second)
		r.Press(".")
		if r.Node("Highlights").Value != "false" {
			t.Errorf("%s: the highlights went on after a seek", plan.Arena)
		}
	}
}

func pixelAt(camera viewport.Camera, square image.Point) image.Rectangle {
	at := camera.ToScreen(viewport.Middle(square))
	return image.Rect(int(at.X), int(at.Y), int(at.X)+1, int(at.Y)+1)
}
