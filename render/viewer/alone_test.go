package viewer_test

import (
	"slices"
	"testing"

	"regolith/engine"
	"regolith/engine/timeline"
	"regolith/render/archive"
	"regolith/render/arenas"
	"regolith/render/ui/uitest"
	"regolith/render/viewer"
)

// alone shows a game as its web page would, at its last turn.
func alone(t *testing.T, game timeline.Recording) *rig {
	opened, err := archive.Load(game.Replay())
	if err != nil {
		t.Fatal(err)
	}
	v := viewer.NewAlone(viewer.Parts{NewView: archive.NewView}, func() []viewer.Command {
		return []viewer.Command{{Label: "About", Key: "F2", Do: func() {}}}
	})
	t.Cleanup(v.Close)
	v.Session().Show(opened, opened.Turns())
	r := &rig{Driver: uitest.New(t, v.Frame), t: t, v: v, head: &v.Host().Head}
	r.loaded()
	return r
}

func TestAViewerAloneOffersOnlyWhatItCanDoAndFitsAPhone(t *testing.T) {
	byHand := show(t, watch(newApp(t), arenas.ByHand(engine.Plan{Arena: engine.Rover, Seed: 1})))
	byHand.Press("S", "S")
	for _, game := range []timeline.Recording{watching(t, skirmish()).recording(), byHand.recording()} {
		r := alone(t, game)
		shown := r.recording()
		r.Press("Enter", "N", "K", "H", "Ctrl+S", "Ctrl+E", "Ctrl+,", "F5", "F11")
		if r.v.Session().Loading() || r.recording() != shown {
			t.Error("a key has replaced the game")
		}
		for _, size := range [][2]int{{960, 600}, {360, 520}, {790, 380}} {
			r.Resize(size[0], size[1], 1)
			r.Tick(0)
			r.Node("About")
			r.Node("Close the result")
			for _, node := range r.Outline() {
				lacked := []string{"Back", "Save", "Next seed", "Keep playing", "Settings", "Take over from here", "Drive on", ""}
				if node.Kind == "button" && (slices.Contains(lacked, node.Label) || min(node.Box.Dx(), node.Box.Dy()) < 28) {
					t.Errorf("in %v there is %+v", size, node)
				}
			}
		}
	}
}
