package editor

import (
	"image"
	"slices"
)

// maxChanges is how many changed squares the history keeps: four whole maps of the largest size.
const maxChanges = 4 << 20

// A change is what happened to one square.
type change struct {
	x, y     int16
	from, to cell
}

// An edit is what one stroke changed, and so what one undo takes back.
type edit struct {
	changes []change
	before  int // the version that it was made to
	after   int
}

// A document is a map with its history.
type document struct {
	surface
	path   string // empty until it has a file
	onDisk []byte // the fingerprint of that file, when it was opened or last saved

	done, undone []edit
	stroke       []change // the edit that is being made
	// Every state that the map has been in has its own version.
	version, saved, latest int
	// revision counts every change, undoing included, for what is worked out from the map.
	revision int
	refused  string // why the stroke left a square alone
}

func (d *document) bounds() image.Rectangle { return image.Rectangle{Max: d.size()} }

func (d *document) unsaved() bool { return d.version != d.saved || len(d.stroke) > 0 }

// put changes a square as a part of the stroke, if the map allows it.
func (d *document) put(square image.Point, to cell) {
	from := d.at(square)
	if from == to {
		return
	}
	if refusal := d.refusal(square, to); refusal != "" {
		d.refused = refusal
		return
	}
	if other, left, ok := d.displaced(to); ok {
		d.record(other, d.at(other), left)
	}
	d.record(square, from, to)
}

func (d *document) record(square image.Point, from, to cell) {
	d.set(square, to)
	d.stroke = append(d.stroke, change{x: int16(square.X), y: int16(square.Y), from: from, to: to})
	d.revision++
}

// paint uses a brush on a square, and the brush's reflection on the square's twin.
func (d *document) paint(square image.Point, b *brush, m mirror) {
	if !square.In(d.bounds()) {
		return
	}
	d.put(square, b.paint(d.at(square)))
	if twin := m.twin(square, d.size()); twin != square && !b.single {
		d.put(twin, d.reflected(b.paint(d.reflected(d.at(twin)))))
	}
}

// reflect copies the half of the map on team A's side over the other.
func (d *document) reflect(m mirror) {
	// A team's last robot can only go once the first pass has given it another.
	for range 2 {
		for square := range squares(d.bounds()) {
			if twin := m.twin(square, d.size()); leads(square, twin) {
				d.put(twin, d.reflected(d.at(square)))
			}
		}
	}
}

// commit ends the stroke. If that came to nothing because the map refused it, it says why.
func (d *document) commit() (refusal string) {
	refusal = d.refused
	d.refused = ""
	if len(d.stroke) == 0 {
		return refusal
	}
	d.latest++
	d.done = append(d.done, edit{changes: d.stroke, before: d.version, after: d.latest})
	d.version = d.latest
	d.stroke = nil
	d.undone = nil
	kept := 0
	for i, e := range slices.Backward(d.done) {
		kept += len(e.changes)
		if kept > maxChanges && i < len(d.done)-1 {
			d.done = slices.Delete(d.done, 0, i+1)
			break
		}
	}
	return ""
}

func (d *document) undo() {
	d.commit()
	if e, ok := transfer(&d.done, &d.undone); ok {
		for _, c := range slices.Backward(e.changes) {
			d.set(image.Pt(int(c.x), int(c.y)), c.from)
		}
		d.version = e.before
		d.revision++
	}
}

func (d *document) redo() {
	d.commit()
	if e, ok := transfer(&d.undone, &d.done); ok {
		for _, c := range e.changes {
			d.set(image.Pt(int(c.x), int(c.y)), c.to)
		}
		d.version = e.after
		d.revision++
	}
}

// transfer moves the last edit of one stack to another.
func transfer(from, to *[]edit) (edit, bool) {
	if len(*from) == 0 {
		return edit{}, false
	}
	e := (*from)[len(*from)-1]
	*from = (*from)[:len(*from)-1]
	*to = append(*to, e)
	return e, true
}
