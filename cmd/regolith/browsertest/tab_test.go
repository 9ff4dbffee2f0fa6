//go:build browser

package browsertest

import (
	"encoding/json"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"strings"
	"time"

	"regolith/render/ui"
	"regolith/render/ui/window"
)

// patience allows for drawing in software on a busy machine.
const patience = 2 * time.Minute

// screen is a window's size in the page's own pixels, and how many of the device's make one.
type screen struct {
	width, height int
	ratio         float64
	touch         bool
}

// tab is one page in the browser.
type tab struct {
	*chromium
	session string
	screen  screen
	report  window.Report
	// requested has each address that the page has asked for, and complaints each error that it has logged.
	requested, complaints []string
	// clock times the touches, so that a busy machine doesn't make long presses of them.
	clock time.Time
}

// newTab returns an empty tab. Its pages will run a script before their own.
func (c *chromium) newTab(s screen, first string) *tab {
	var ids struct{ TargetID, SessionID string }
	c.call("", "Target.createTarget", object{"url": "about:blank"}, &ids)
	c.call("", "Target.attachToTarget", object{"targetId": ids.TargetID, "flatten": true}, &ids)
	p := &tab{chromium: c, session: ids.SessionID, clock: time.Now()}
	c.heard = p.hear
	for _, domain := range []string{"Page", "Network", "Log", "Runtime"} {
		p.do(domain+".enable", object{})
	}
	const outline = `globalThis.regolithEnvironment = {REGOLITH_OUTLINE: "regolithReport"};`
	p.do("Page.addScriptToEvaluateOnNewDocument", object{"source": outline + first})
	p.resize(s)
	return p
}

func (p *tab) hear(method string, params json.RawMessage) {
	var event struct {
		Request          struct{ URL string }
		Entry            struct{ Level, Text string }
		Args             []struct{ Value string }
		ExceptionDetails struct{ Exception struct{ Description string } }
	}
	_ = json.Unmarshal(params, &event) // Events of other shapes are of no interest.
	switch {
	case method == "Network.requestWillBeSent" && !strings.HasPrefix(event.Request.URL, "data:"):
		p.requested = append(p.requested, event.Request.URL)
	case method == "Runtime.exceptionThrown":
		p.complaints = append(p.complaints, event.ExceptionDetails.Exception.Description)
	case method == "Runtime.consoleAPICalled" && len(event.Args) > 0:
		p.complaints = append(p.complaints, event.Args[0].Value)
	case event.Entry.Level == "error":
		p.complaints = append(p.complaints, event.Entry.Text)
	}
}

func (p *tab) do(method string, params object) {
	p.t.Helper()
	p.call(p.session, method, params, nil)
}

func (p *tab) resize(s screen) {
	p.screen = s
	p.do(
		"Emulation.setDeviceMetricsOverride",
		object{"width": s.width, "height": s.height, "deviceScaleFactor": s.ratio, "mobile": s.touch},
	)
	p.do("Emulation.setTouchEmulationEnabled", object{"enabled": s.touch, "maxTouchPoints": 2})
}

func (p *tab) visit(address string) { p.do("Page.navigate", object{"url": address}) }

// evaluate returns the value of an expression in the page, as text.
func (p *tab) evaluate(expression string) string {
	var answer struct{ Result struct{ Value string } }
	p.call(p.session, "Runtime.evaluate", object{
		"expression": "(async () => String(await (" + expression + ")))()", "awaitPromise": true, "returnByValue": true,
	}, &answer)
	return answer.Result.Value
}

// until waits for done to report true of the latest report.
func (p *tab) until(what string, done func() bool) {
	p.t.Helper()
	for deadline := time.Now().Add(patience); ; time.Sleep(50 * time.Millisecond) {
		p.report = window.Report{}
		_ = json.Unmarshal([]byte(p.evaluate("globalThis.regolithReport")), &p.report) // There is none until the player runs.
		if done() {
			return
		}
		if time.Now().After(deadline) || len(p.complaints) > 0 {
			p.shoot("failure")
			p.t.Fatalf(
				"gave up waiting for %s. The page says %q, has logged %q, and shows:\n%s",
				what,
				p.text(),
				p.complaints,
				p.report.Nodes,
			)
		}
	}
}

// text returns what the page says around the player.
func (p *tab) text() string { return p.evaluate("document.body.innerText") }

func (p *tab) waitFor(text string) {
	p.t.Helper()
	p.until(text, func() bool { return p.report.Nodes.Shows(text) })
}

func (p *tab) node(label string) (node ui.Node) {
	p.t.Helper()
	p.until(label, func() (found bool) {
		node, found = p.report.Nodes.Find(label)
		return found
	})
	return node
}

// note returns a value from the latest report.
func (p *tab) note(label string) string {
	node, _ := p.report.Nodes.Find(label)
	return node.Value
}

// changes waits for a note to change after something is done.
func (p *tab) changes(label string, do func()) {
	p.t.Helper()
	before := p.node(label).Value
	do()
	p.until(label+" to change from "+before, func() bool { return p.note(label) != before })
}

// within returns a point of a widget, by shares of its width and height, in device pixels.
func (p *tab) within(label string, across, down float64) image.Point {
	p.t.Helper()
	box := p.node(label).Box
	return box.Min.Add(image.Pt(int(across*float64(box.Dx())), int(down*float64(box.Dy()))))
}

func (p *tab) place(at image.Point) object {
	return object{"x": float64(at.X) / p.screen.ratio, "y": float64(at.Y) / p.screen.ratio}
}

// press taps or clicks the middle of a widget.
func (p *tab) press(label string) {
	p.t.Helper()
	p.pressAt(p.within(label, 0.5, 0.5))
}

func (p *tab) pressAt(at image.Point) {
	if p.screen.touch {
		p.stroke([]image.Point{at})
		return
	}
	for _, kind := range []string{"mouseMoved", "mousePressed", "mouseReleased"} {
		event := p.place(at)
		event["type"] = kind
		event["button"] = "left"
		p.do("Input.dispatchMouseEvent", event)
	}
}

// stroke puts fingers down at the first points, moves them to each further set, and lifts them.
func (p *tab) stroke(steps ...[]image.Point) {
	p.clock = p.clock.Add(time.Second)
	for i, fingers := range append(steps, nil) {
		points, kind := []object{}, "touchMove"
		for id, at := range fingers {
			points = append(points, p.place(at))
			points[id]["id"] = id
		}
		if i == 0 {
			kind = "touchStart"
		} else if fingers == nil {
			kind = "touchEnd"
		}
		p.clock = p.clock.Add(150 * time.Millisecond)
		p.do("Input.dispatchTouchEvent", object{"type": kind, "touchPoints": points, "timestamp": float64(p.clock.UnixMilli()) / 1000})
	}
}

func (p *tab) key(code, key string) {
	for _, kind := range []string{"keyDown", "keyUp"} {
		p.do("Input.dispatchKeyEvent", object{"type": kind, "code": code, "key": key})
	}
}

// pressSquare presses a square of the board.
func (p *tab) pressSquare(x, y int) {
	var centreX, centreY, scale float64
	must(fmt.Sscan(p.node("camera").Value, &centreX, &centreY, &scale))
	p.pressAt(p.within("Board", 0.5, 0.5).Add(image.Pt(int((float64(x)+0.5-centreX)*scale), int((float64(y)+0.5-centreY)*scale))))
}

func (p *tab) screenshot() []byte {
	var picture struct{ Data []byte }
	p.call(p.session, "Page.captureScreenshot", object{}, &picture)
	return picture.Data
}

// shoot keeps a screenshot, if that was asked for.
func (p *tab) shoot(name string) {
	if *shots != "" {
		must(0, os.WriteFile(filepath.Join(*shots, name+".png"), p.screenshot(), 0o666))
	}
}
