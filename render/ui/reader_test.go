package ui_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"regolith/render/ui"
	"regolith/render/ui/uitest"
)

// ofKind returns the labels of the nodes of a kind in a layer.
func ofKind(d *uitest.Driver, kind, layer string) []string {
	var labels []string
	for _, node := range d.Outline() {
		if node.Kind == kind && node.Layer == layer {
			labels = append(labels, node.Label)
		}
	}
	return labels
}

func TestTextThatIsCutOffCanBeRead(t *testing.T) {
	rows := []string{"short", "first " + strings.Repeat("long ", 30), "second " + strings.Repeat("very long ", 300)}
	list := ui.List{Selected: -1}
	d := uitest.New(t, func(c *ui.Context, _ ui.Rect) {
		c.List(ui.Rect{W: 200, H: 200}, "Rows", &list, len(rows), 20, func(i int, r ui.Rect) { c.Text(r, rows[i], ui.Body) })
	})
	d.Move(d.Middle(rows[1]))
	d.Tick(time.Second)
	expect(t, "under the pointer", ofKind(d, "tooltip", ""), rows[1:2])

	d.Move(d.Middle(rows[2]))
	d.Send(ui.Input{Press: ui.RightButton})
	d.Send(ui.Input{Release: ui.RightButton})
	expect(t, "after a right click", ofKind(d, "text", "In full")[1:], rows[2:])
	d.Press("Ctrl+C", "Esc")
	expect(t, "copied", d.Desktop.Clipboard, rows[2])

	d.Move(ui.Point{X: 900, Y: 500})
	d.Press("Up")
	d.Tick(time.Second)
	expect(t, "in the selected row", ofKind(d, "tooltip", ""), rows[1:2])
	d.Press("Down", ui.ReadKey)
	expect(t, "by the key", ofKind(d, "text", "In full")[1:], []string{rows[2], rows[1]})
	d.Press("Esc", "Home")
	expect(t, "the list has the keys again", list.Selected, 0)
}

func TestToastsCoverNeitherAnErrorNorEachOther(t *testing.T) {
	notice := ui.Rect{X: 150, Y: 56, W: 640, H: 150}
	d := uitest.New(t, func(c *ui.Context, _ ui.Rect) {
		c.KeepClear(notice)
		c.Text(ui.Rect{X: 300, Y: 230, W: 300, H: 20}, "It went wrong", ui.Body.In(ui.Bad))
	})
	for i := range 3 {
		d.Fail(errors.New(fmt.Sprint("can't show folder ", i)))
	}
	d.Tick(0)
	taken := []ui.Node{{Box: d.Device(notice)}, d.Node("It went wrong")}
	for i := range 3 {
		toast := d.Node(fmt.Sprint("can't show folder ", i))
		for _, other := range taken {
			if toast.Box.Empty() || toast.Box.Overlaps(other.Box) {
				t.Errorf("the toast at %v covers %v", toast.Box, other.Box)
			}
		}
		taken = append(taken, toast)
	}
}

func TestToastsKeepOffADialog(t *testing.T) {
	d := uitest.New(t, func(c *ui.Context, _ ui.Rect) { c.Dialog("Export", 384, 248, func(ui.Rect) {}) })
	for i := range 3 {
		d.Toast(fmt.Sprint("Exported file ", i))
	}
	d.Tick(0)
	for i := range 3 {
		if toast := d.Node(fmt.Sprint("Exported file ", i)); toast.Box.Overlaps(d.Node("Export").Box) {
			t.Errorf("the toast at %v covers the dialog", toast.Box)
		}
	}
}
