package viewer

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"regolith/rover/bots"

	"regolith/engine"
	"regolith/engine/words"
	"regolith/render/quads"
	"regolith/render/scene"
	"regolith/render/ui"
	"regolith/render/viewport"
	"regolith/rover"
	"regolith/rover/record"
)

// runArena is the arena of a rover's run.
type runArena struct {
	v      *viewer
	run    *record.Run
	rules  rover.Rules
	scene  *scene.Mars
	cursor *record.Cursor
	frame  *record.Frame
	lines  []logLine

	// peak is the most power in the first peakTurns turns.
	peak, peakTurns int
	// rivals is how the built-in bots do on the map. It is asked for when a run by hand ends.
	rivals      []bots.Rival
	rivalsAsked bool
}

func newRunArena(v *viewer, run *record.Run) *runArena {
	return &runArena{v: v, run: run, rules: run.Setup().Rules, scene: scene.NewMars(run), cursor: run.Cursor()}
}

func (a *runArena) board() image.Point  { return a.scene.Board() }
func (a *runArena) show(turn int)       { a.frame = a.cursor.Frame(turn) }
func (a *runArena) turnLimit() int      { return a.rules.Moves }
func (a *runArena) digest() string      { return fmt.Sprintf("%+v", a.frame.After) }
func (a *runArena) detailsName() string { return "Rover" }

// troubles has nothing to say: a rover's first error ends its run, and the result tells of that.
func (a *runArena) troubles() []notice { return nil }

func (a *runArena) foggy() bool { return a.v.layers.fog || a.v.game.driving() }

func (a *runArena) options() scene.MarsOptions {
	return scene.MarsOptions{ShadeUnsensed: a.v.layers.unsensed, Fog: a.foggy(), Path: a.v.layers.path}
}

func (a *runArena) paint(list *quads.List) {
	a.scene.Draw(list, a.frame, a.v.head.Fraction(), a.v.stage.camera, a.options())
}

func (a *runArena) paintMinimap(list *quads.List, r image.Rectangle) {
	a.scene.Minimap(list, r, a.frame, a.v.stage.camera)
}

func (a *runArena) shot() viewport.Shot {
	shot := a.scene.Focus(a.frame, a.v.head.Fraction(), a.options())
	if a.v.stage.following {
		shot.Centre = viewport.Middle(a.frame.Before.At).Toward(viewport.Middle(a.frame.After.At), a.v.head.Fraction())
	} else if a.v.game.driving() && !shot.Follow {
		return explored(a.frame.Path, shot.Size)
	}
	return shot
}

// explored frames a path with room to drive on, since under fog there is nothing else to see.
func explored(path []image.Point, board viewport.Vec) viewport.Shot {
	const room, latest = 6, 2000
	var bounds image.Rectangle
	for _, tile := range path[max(len(path)-latest, 0):] {
		bounds = bounds.Union(image.Rectangle{Min: tile, Max: tile.Add(image.Pt(1, 1))})
	}
	bounds = bounds.Inset(-room)
	return viewport.Shot{
		Centre: viewport.Vec{X: float64(bounds.Min.X+bounds.Max.X) / 2, Y: float64(bounds.Min.Y+bounds.Max.Y) / 2},
		Size:   viewport.Vec{X: min(float64(bounds.Dx()), board.X), Y: min(float64(bounds.Dy()), board.Y)},
		Follow: true,
	}
}

func (a *runArena) point(c *ui.Context, touch ui.Touch) {
	tile, onBoard := a.v.stage.camera.SquareAt(c.Pixel(c.Mouse()))
	if !onBoard {
		return
	}
	if !a.v.head.Playing {
		c.Tip(pointerSpot(c), a.describe(tile), "")
	}
	for _, dir := range engine.Dirs {
		if a.v.game.driving() && tile == a.frame.After.At.Add(dir.Delta()) {
			c.SetCursor(ui.HandCursor)
			if touch.Clicked {
				a.v.chosen = func() { a.v.act(rover.Move(dir)) }
			}
		}
	}
	if touch.Clicked && tile == a.frame.After.At {
		a.v.panels.open(detailsTab)
	}
}

// describe says what there is to know of a tile.
func (a *runArena) describe(tile image.Point) string {
	f := a.frame
	i := f.Ground.Index(tile)
	var facts []string
	if f.Sensed.Cells[i] || !a.foggy() {
		facts = append(facts, f.Ground.Cells[i].String())
	}
	if !f.Sensed.Cells[i] {
		facts = append(facts, "not sensed")
	} else if visits := int(f.Visits.Cells[i]); visits > 0 {
		facts = append(facts, words.Count(visits, "visit"))
	}
	return fmt.Sprintf("%d, %d: %s", tile.X, tile.Y, strings.Join(facts, ", "))
}

func (a *runArena) layers() []command {
	l := &a.v.layers
	fog := toggle("Rover's-eye view", ui.IconEye, "V", "Rover's-eye view: fog over all that it hasn't sensed", &l.fog)
	fog.on = a.foggy()
	fog.disabled = a.v.game.driving()
	unsensed := toggle("Shade what is unsensed", iconHatch, "U", "Shade the tiles that the rover hasn't sensed", &l.unsensed)
	unsensed.disabled = a.foggy()
	return []command{
		toggle("Path and revisits", iconPath, "O", "Show the rover's path, and the tiles that it came back to", &l.path),
		unsensed,
		fog,
	}
}

func (a *runArena) actions() commandGroup {
	commands := []command{a.v.followCommand(false)}
	if !a.v.game.driving() {
		commands = append(commands, a.takeOverCommand())
		if a.v.game.hand != nil {
			commands = append(commands, a.v.undoCommand())
		}
	}
	return commandGroup{name: "Rover", commands: commands}
}

func (a *runArena) takeOverCommand() command {
	turn, state := a.frame.Turn, a.frame.After
	return command{
		label: "Take over from here", icon: ui.IconWheel, key: "H", tip: "Drive on by hand from this turn",
		disabled: state.Power == 0 || state.Moves == 0, do: func() { a.v.takeOver(turn) },
	}
}

func (a *runArena) log() []logLine {
	entries := a.run.Log().Entries
	a.lines = a.lines[:min(len(a.lines), len(entries))] // An undo may have taken some back.
	for _, entry := range entries[len(a.lines):] {
		a.lines = append(a.lines, logLine{LogEntry: entry})
	}
	return a.lines
}

func (a *runArena) visit(entry engine.LogEntry) { a.v.head.jump(entry.Turn) }

func (a *runArena) showDetails(c *ui.Context, column *ui.Rect) {
	f := a.frame
	deed := "Stands at the start."
	if f.Turn > 0 {
		deed = roverDeed(f.Action, f.Outcome, f.Before, f.After)
	}
	room := column.TakeTop(2 * ui.Body.LineHeight())
	a.v.showIcon(c, room.TakeRight(ui.Control).Centred(ui.Control, ui.Control), a.v.followCommand(false), ui.Plain)
	c.Paragraph(&room, deed, ui.Body)
	c.Text(showFact(c, column, "Tile"), a.describe(f.After.At), ui.Body)
	c.Text(showFact(c, column, "Revisits"), words.Number(f.Revisits), ui.Body)
	column.CutTop(ui.Unit / 2)

	c.Section(column, "Sensed this turn")
	if f.Looked == 0 {
		showHint(c, column, "Nothing.")
	}
	if f.Looked&record.LookHere != 0 {
		c.Text(showFact(c, column, "Here"), f.Ground.Cells[f.Ground.Index(f.After.At)].String(), ui.Body)
	}
	for _, dir := range engine.Dirs {
		terrain := rover.Impassable
		if tile := f.After.At.Add(dir.Delta()); f.Ground.Contains(tile) {
			terrain = f.Ground.Cells[f.Ground.Index(tile)]
		}
		if f.Looked&record.Look(dir) != 0 {
			c.Text(showFact(c, column, compassNames[dir]), terrain.String(), ui.Body)
		}
	}
	column.CutTop(ui.Unit / 2)

	lines := linesTo(a.log(), f.Turn)
	lines = slices.Clone(lines[max(len(lines)-mostLines, 0):])
	slices.Reverse(lines)
	a.v.showLines(c, column, lines, f.Turn)
}

var compassNames = [...]string{"North", "East", "South", "West"}
