package ui_test

import (
	"errors"
	"fmt"
	"math"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"regolith/render/ui"
	"regolith/render/ui/uitest"
)

// buttons shows a column of buttons and notes which were pressed.
func buttons(t *testing.T, list ...ui.Button) (*uitest.Driver, *[]string) {
	pressed := new([]string)
	return uitest.New(t, func(c *ui.Context, r ui.Rect) {
		for _, b := range list {
			if c.Button(r.TakeTop(ui.Control), b) {
				*pressed = append(*pressed, b.Label)
			}
		}
	}), pressed
}

func expect[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if fmt.Sprint(got) != fmt.Sprint(want) {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func TestEachPressActsOnce(t *testing.T) {
	d, pressed := buttons(
		t,
		ui.Button{Label: "Step", Key: "."},
		ui.Button{Label: "Again", Key: "."},
		ui.Button{Label: "Off", Key: "O", Disabled: true},
	)
	d.Click("Step")
	d.Tick(time.Second)
	d.Press(".", "O")
	d.Click("Off")
	expect(t, "presses", *pressed, []string{"Step", "Step"})
}

func TestReleasingElsewhereIsNoClick(t *testing.T) {
	d, pressed := buttons(t, ui.Button{Label: "One"}, ui.Button{Label: "Two"})
	d.Move(d.Middle("One"))
	d.Send(ui.Input{Press: ui.LeftButton})
	d.Move(d.Middle("Two"))
	d.Send(ui.Input{Release: ui.LeftButton})
	expect(t, "presses", *pressed, nil)
}

func TestTheKeyboardReachesEveryEnabledButton(t *testing.T) {
	d, pressed := buttons(t, ui.Button{Label: "One", Key: "Space"}, ui.Button{Label: "Off", Disabled: true}, ui.Button{Label: "Two"})
	d.Press("Tab", "Tab", "Space", "Up", "Enter", "Shift+Tab", "Enter")
	expect(t, "presses", *pressed, []string{"Two", "One", "Two"})
}

func TestAClickedButtonLeavesSpaceToItsShortcut(t *testing.T) {
	d, pressed := buttons(t, ui.Button{Label: "Step"}, ui.Button{Label: "Play", Key: "Space"})
	d.Click("Step")
	d.Press("Space")
	expect(t, "presses", *pressed, []string{"Step", "Play"})
}

func TestATooltipNamesTheKeyAfterARest(t *testing.T) {
	d, _ := buttons(t, ui.Button{Label: "Save", Key: "Ctrl+S"})
	d.Move(d.Middle("Save"))
	expect(t, "shown at once", d.Shows("Ctrl+S"), false)
	d.Tick(time.Second)
	expect(t, "shown later", d.Shows("Ctrl+S"), true)
	d.Click("Save")
	d.Tick(time.Second)
	expect(t, "shown after a click", d.Shows("Ctrl+S"), false)
	d.Move(ui.Point{X: d.Middle("Save").X + 10, Y: d.Middle("Save").Y})
	expect(t, "shown after moving on", d.Shows("Ctrl+S"), true)
}

func TestTypingEditsAFieldAndNotTheShortcuts(t *testing.T) {
	text, shortcuts := "old", 0
	d := uitest.New(t, func(c *ui.Context, r ui.Rect) {
		if c.Key("F", "Space", "Left") {
			shortcuts++
		}
		c.TextField(r.TakeTop(ui.Control), "Name", &text, "")
	})
	d.Click("Name")
	d.Type("fé b")
	d.Press("Left", "Left", "Backspace", "End", "Shift+Left")
	d.Type("Cd")
	d.Press("Home", "Delete")
	expect(t, "text", text, " Cd")
	expect(t, "shortcuts while typing", shortcuts, 0)

	text = "set by the screen"
	d.Tick(0)
	expect(t, "text", text, "set by the screen")
	d.ClickAt(ui.Point{X: 500, Y: 500})
	d.Press("F")
	expect(t, "shortcuts afterwards", shortcuts, 1)
}

func TestAFieldCopiesCutsAndPastesOneLine(t *testing.T) {
	text := "seed 7"
	d := uitest.New(t, func(c *ui.Context, r ui.Rect) { c.TextField(r.TakeTop(ui.Control), "Name", &text, "") })
	d.Click("Name")
	d.Press("End", "Shift+Left", "Ctrl+C")
	expect(t, "copied", d.Desktop.Clipboard+" from "+text, "7 from seed 7")
	d.Press("Ctrl+X", "Home", "Ctrl+V")
	expect(t, "moved", text, "7seed ")
	d.Desktop.Clipboard = " first\r\nsecond"
	d.Press("Ctrl+A", "Ctrl+V")
	expect(t, "lines", text, "first")
	d.Desktop.Clipboard = strings.Repeat("x", 5000)
	d.Press("Ctrl+V")
	expect(t, "length", len(text), 1024)
}

func TestNewsOfAFileLeadsToItsFolder(t *testing.T) {
	d, folder := uitest.New(t, func(*ui.Context, ui.Rect) {}), t.TempDir()
	d.ToastFile("Saved", filepath.Join(folder, "a.map"))
	d.Tick(0)
	d.Click("Show the folder")
	d.Until("the folder", func() bool { return d.Desktop.Opened() == folder })
	d.ShowFolder(filepath.Join(folder, "gone"))
	d.WaitFor("in a file manager: there is no such folder")
}

func TestMissingALinkClosesItsNewsAndPressesNothingUnderIt(t *testing.T) {
	clicked := false
	d := uitest.New(t, func(c *ui.Context, r ui.Rect) { clicked = c.Area(r, "Board").Clicked || clicked })
	d.ToastFile("Saved", "a.map")
	d.Tick(0)
	d.Click("Saved")
	expect(t, "the board was clicked", clicked, false)
	expect(t, "still shown", d.Shows("Saved"), false)
}

func TestANumberFieldKeepsToItsRange(t *testing.T) {
	value := 75
	d := uitest.New(t, func(c *ui.Context, r ui.Rect) { ui.NumberField(c, r.TakeTop(ui.Control), "size", &value, 8, 1024) })
	for typed, want := range map[string]int{"1,000": 1000, "2000": 75, "7": 75, "x": 75, "": 75, "99999999999999999999": 75, "8": 8} {
		d.Fill("size", typed)
		expect(t, "after "+typed, value, want)
		expect(t, "the range is explained for "+typed, d.Shows("from 8 to 1,024"), want == 75)
		d.ClickAt(ui.Point{X: 500, Y: 500})
		value = 75
	}
	d.Fill("size", "9")
	d.Press("Down", "Down", "Up")
	expect(t, "after stepping", value, 9)
}

func TestADropdownWorksByMouseAndKeyboard(t *testing.T) {
	chosen, under := 0, 0
	d := uitest.New(t, func(c *ui.Context, r ui.Rect) {
		c.Dropdown(r.TakeTop(ui.Control), "Map", []ui.Option{{Label: "primes"}, {Label: "scatter"}, {Label: "veins"}}, &chosen)
		if c.Button(r, ui.Button{Label: "Under", Key: "Esc"}) {
			under++
		}
	})
	d.Click("Map")
	d.Click("veins")
	expect(t, "by mouse", chosen, 2)
	d.Press("Tab", "Enter", "Up", "Enter")
	expect(t, "by keyboard", chosen, 1)
	d.Press("Enter", "P", "Enter")
	expect(t, "by first letter", chosen, 0)
	d.Press("Enter", "Down", "Esc")
	d.Click("Map")
	d.ClickAt(ui.Point{X: 900, Y: 500})
	expect(t, "after dismissing", chosen, 0)
	expect(t, "still open", d.Shows("veins"), false)
	expect(t, "presses under the menu", under, 0)
}

func TestADialogHoldsAllInput(t *testing.T) {
	asking, under, answers := false, 0, []ui.Answer(nil)
	d := uitest.New(t, func(c *ui.Context, r ui.Rect) {
		if c.Button(r.TakeTop(ui.Control), ui.Button{Label: "Ask", Key: "Enter"}) {
			asking = true
			under++
		}
		if !asking {
			return
		}
		if answer := c.Confirm("Sure?", "It goes for good.", ui.Button{Label: "Delete"}); answer != ui.Undecided {
			asking, answers = false, append(answers, answer)
		}
	})
	d.Press("Enter")
	d.Click("Ask")
	d.Press("Esc", "Enter", "Tab", "Tab", "Enter", "Enter")
	d.Click("Delete")
	expect(t, "answers", answers, []ui.Answer{ui.No, ui.No, ui.Yes})
	expect(t, "presses under the dialog", under, 3)
}

func TestAListBuildsOnlyTheRowsInView(t *testing.T) {
	var list ui.List
	var built, opened []int
	d := uitest.New(t, func(c *ui.Context, r ui.Rect) {
		built = built[:0]
		if c.List(r, "Rows", &list, 1_000_000, 30, func(i int, _ ui.Rect) { built = append(built, i) }).Opened {
			opened = append(opened, list.Selected)
		}
	})
	expect(t, "rows built", len(built), 20)
	d.Move(ui.Point{X: 100, Y: 15})
	d.Send(ui.Input{Wheel: -5})
	d.ClickAt(ui.Point{X: 100, Y: 15})
	d.ClickAt(ui.Point{X: 100, Y: 15})
	d.Press("End", "Up", "Enter")
	expect(t, "opened", opened, []int{8, 999_998})
	expect(t, "the last row is in view", slices.Contains(built, 999_999), true)
}

func TestAPaneScrollsToTheFocus(t *testing.T) {
	var scroll ui.Scroll
	d := uitest.New(t, func(c *ui.Context, r ui.Rect) {
		c.Pane(r, &scroll, func(column *ui.Rect) {
			for i := range 50 {
				c.Button(column.TakeTop(ui.Control), ui.Button{Label: fmt.Sprint(i)})
			}
		})
	})
	expect(t, "hidden at first", d.Node("49").Box.Empty(), true)
	d.Press("Shift+Tab")
	expect(t, "height in view", d.Node("49").Box.Dy(), 32)
	d.Press("Tab")
	expect(t, "offset", scroll.Offset, 0)
}

func TestSlidersTogglesAndTabs(t *testing.T) {
	level, on, tab := 0, false, 0
	d := uitest.New(t, func(c *ui.Context, r ui.Rect) {
		c.Slider(r.TakeTop(ui.Control), "Speed", &level, 0, 10)
		c.Toggle(r.TakeTop(ui.Control), ui.Button{Label: "Fog", Key: "G"}, &on)
		c.Tabs(r.TakeTop(ui.Control), []string{"Charts", "Log"}, &tab)
	})
	d.Click("Speed")
	d.Press("Tab", "Right", "G")
	d.Click("Log")
	expect(t, "state", []any{level, on, tab}, []any{6, true, 1})
}

func TestChartsAnswerClicks(t *testing.T) {
	sought, cursor, bars := -1, 0, []int(nil)
	d := uitest.New(t, func(c *ui.Context, r ui.Rect) {
		line := ui.Line{Name: "A", Len: 1001, At: func(i int) float64 { return math.Sqrt(float64(i)) }}
		if x, ok := c.Chart(r.TakeTop(200), ui.Chart{Label: "Robots", Lines: []ui.Line{line}}); ok {
			sought = x
		}
		if bar, ok := c.Histogram(r, ui.Histogram{Label: "Scores", Counts: []int{1, 0, 9, 0, 4}, Tip: strconv.Itoa}, &cursor); ok {
			bars = append(bars, bar)
		}
	})
	d.Click("Robots")
	expect(t, "near the middle", sought >= 499 && sought <= 501, true)
	d.Click("Scores")
	d.ClickAt(ui.Point{X: 300, Y: 500})
	d.Press("Tab", "Right", "Right", "Enter")
	expect(t, "bars, none of them empty", bars, []int{2, 4})
}

func TestToastsExpireAndErrorsOutlastNews(t *testing.T) {
	d, _ := buttons(t)
	d.Toast("Saved")
	d.Fail(errors.New("disk full"))
	d.Tick(time.Second)
	expect(t, "at first", []bool{d.Shows("Saved"), d.Shows("disk full")}, []bool{true, true})
	d.Tick(5 * time.Second)
	expect(t, "later", []bool{d.Shows("Saved"), d.Shows("disk full")}, []bool{false, true})
	d.Click("disk full")
	expect(t, "once clicked", d.Shows("disk full"), false)
}
