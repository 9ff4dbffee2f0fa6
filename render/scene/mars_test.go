package scene_test

import (
	"image"
	"slices"
	"strings"
	"testing"

	"regolith/engine"
	"regolith/infsabot"
	"regolith/render/quads"
	"regolith/render/scene"
	"regolith/render/viewport"
	"regolith/rover"
	"regolith/sprites"
)

const field = ".....\n.....\n..@..\n.....\n....."

func TestTheFiveTerrainsDifferWithoutColour(t *testing.T) {
	var seen [][]uint8
	for _, terrain := range "#.^,;" {
		var list quads.List
		scene.PreviewMars(&list, image.Rect(0, 0, 48, 16), must(rover.ParseMap("test", string(terrain)+".@")))
		picture, grey := painted(&list), []uint8{}
		for i := range 16 * 16 {
			grey = append(grey, picture.RGBAAt(i%16, i/16).G)
		}
		for _, other := range seen {
			differing := 0
			for i := range grey {
				if max(grey[i], other[i])-min(grey[i], other[i]) > 20 {
					differing++
				}
			}
			if differing < 20 {
				t.Errorf("%c differs from another terrain in only %d pixels", terrain, differing)
			}
		}
		seen = append(seen, grey)
	}
}

func TestFogGivesNothingAway(t *testing.T) {
	near, far := ".....\n..#..\n..@^.\n.....\n.....", "#####\n#####\n^.@^^\n,,.^^\n#####"
	for _, fog := range []bool{false, true} {
		options := scene.MarsOptions{Fog: fog, ShadeUnsensed: true}
		if same(painted(drawRun(drive(near).Run, 1, options)), painted(drawRun(drive(far).Run, 1, options))) != fog {
			t.Errorf("with fog %v, unsensed tiles show: %v", fog, fog)
		}
	}
}

func TestEachOfTheRoversActionsHasItsOwnSign(t *testing.T) {
	for sign, actions := range map[sprites.ID][]rover.Action{
		sprites.Vial:    {rover.Sample},
		sprites.Failure: {rover.Sample, rover.Sample},
		sprites.Cog:     {rover.Sample, rover.Process},
		sprites.Wave:    {rover.Sample, rover.Process, rover.Transmit},
		sprites.Bolt:    {rover.MoveE, rover.Charge},
	} {
		if len(found(drawRun(drive(field, actions...).Run, 1, scene.MarsOptions{}), sign)) != 1 {
			t.Errorf("sprite %d doesn't follow %v", sign, actions)
		}
	}
}

func TestTheRoverKeepsFacingTheWayItLastMoved(t *testing.T) {
	for _, dir := range engine.Dirs {
		bodies := found(drawRun(drive(field, rover.Move(dir), rover.Sample).Run, 0.2, scene.MarsOptions{}), sprites.Rover)
		if bodies[len(bodies)-1].Source != sprites.Load().Sheet(37)[sprites.Rover][dir] {
			t.Errorf("it doesn't face %v", dir)
		}
	}
}

func TestTracksFollowAnUndo(t *testing.T) {
	hand, options := drive(field, rover.MoveE, rover.MoveN), scene.MarsOptions{Path: true}
	mars, cursor, list := scene.NewMars(hand.Run), hand.Cursor(), new(quads.List)
	camera := viewport.NewCamera(image.Rect(0, 0, 160, 160), mars.Board())
	mars.Draw(list, cursor.Frame(2), 1, camera, options)
	hand.Undo()
	hand.Act(rover.MoveW)
	mars.Draw(list, cursor.Frame(2), 1, camera, options)
	if !slices.Equal(list.Quads, drawRun(hand.Run, 1, options).Quads) {
		t.Error("the undone move has left a mark")
	}
	if len(found(list, sprites.Track)) != 2 || len(found(list, sprites.Letter)) != 1 {
		t.Error("there should be one stretch of track, and one revisit")
	}
}

func TestGroundHasNoSeamsAtAnyZoom(t *testing.T) {
	m := must(rover.NewSetup(engine.Plan{Seed: 1})).Map
	var list quads.List
	for scale := 3.3; scale < 90; scale *= 1.37 {
		camera := viewport.NewCamera(image.Rect(0, 0, 60, 60), image.Pt(m.Width, m.Height))
		camera.LookAt(viewport.Vec{X: 15.3, Y: 11.9}, scale)
		scene.DrawMarsMap(&list, m, camera)
		if !painted(&list).Opaque() {
			t.Errorf("the backdrop shows through at a scale of %.2f", scale)
		}
	}
}

func largestField() string {
	return "@" + strings.Repeat(strings.Repeat(".^#.", 256)+"\n", 1024)[1:]
}

func TestALargeMapIsFollowedAndCheapToDraw(t *testing.T) {
	run := drive(largestField(), rover.MoveS).Run
	mars, frame, list := scene.NewMars(run), run.Cursor().Frame(1), new(quads.List)
	options := scene.MarsOptions{ShadeUnsensed: true, Path: true}
	if shot := mars.Focus(frame, 1, options); !shot.Follow || shot.Centre != viewport.Middle(image.Pt(0, 1)) {
		t.Errorf("the shot is %+v", shot)
	}
	for camera := viewport.NewCamera(window, mars.Board()); camera.Scale < viewport.MaxScale; camera.ZoomAt(image.Pt(480, 320), 2.1) {
		allocations := testing.AllocsPerRun(4, func() { mars.Draw(list, frame, 0.5, camera, options) })
		if allocations > 0 || len(list.Quads) > 70_000 {
			t.Errorf("at a scale of %.1f: %v allocations, %d sprites", camera.Scale, allocations, len(list.Quads))
		}
	}
}

func TestAThumbnailIsThePreviewOfTheLastPosition(t *testing.T) {
	r := image.Rect(0, 0, 80, 80)
	var thumbnail, preview quads.List
	header := oneTurn(t, duel, infsabot.Action{}, nil).Replay().Header
	scene.Thumbnail(&thumbnail, r, header)
	scene.PreviewMatch(&preview, r, parse(duel))
	if !slices.Equal(thumbnail.Quads, preview.Quads) {
		t.Error("a match's thumbnail differs")
	}
	scene.Thumbnail(&thumbnail, r, drive("@.^#", rover.Sample, rover.MoveE).Replay().Header)
	scene.PreviewMars(&preview, r, must(rover.ParseMap("test", ",@^#")))
	if !slices.Equal(thumbnail.Quads, preview.Quads) {
		t.Error("a run's thumbnail differs")
	}
	for _, rows := range [][]string{nil, {""}, {"..", "."}} {
		header.Thumbnail = rows
		scene.Thumbnail(&thumbnail, r, header)
		if len(thumbnail.Quads) > 0 {
			t.Errorf("%q has a thumbnail", rows)
		}
	}
}

func BenchmarkLargestMars(b *testing.B) {
	run := drive(largestField(), rover.MoveS).Run
	mars, frame, list := scene.NewMars(run), run.Cursor().Frame(1), new(quads.List)
	for b.Loop() {
		mars.Draw(list, frame, 0.5, viewport.NewCamera(window, mars.Board()), scene.MarsOptions{ShadeUnsensed: true})
	}
	b.ReportMetric(float64(len(list.Quads)), "sprites")
}
