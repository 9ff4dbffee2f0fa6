//go:build browser

package browsertest

import (
	"bytes"
	"encoding/base64"
	"image"
	"image/png"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"regolith/engine/replay"
	"regolith/render/ui"
	"regolith/render/webpage"
)

var laptop = screen{width: 1000, height: 620, ratio: 1}

func (p *tab) wantQuiet(requests ...string) {
	p.t.Helper()
	p.requested = slices.DeleteFunc(p.requested, func(address string) bool { return strings.HasPrefix(address, "blob:") })
	if !slices.Equal(p.requested, requests) || len(p.complaints) > 0 {
		p.t.Errorf("the page asked for %q, and logged %q", p.requested, p.complaints)
	}
}

func (p *tab) wantNone(labels ...string) {
	p.t.Helper()
	for _, label := range labels {
		if _, found := p.report.Nodes.Find(label); found {
			p.t.Errorf("the page offers %s", label)
		}
	}
}

// wantEverythingInView waits for the player to fill the window, and checks that no button is cut off or squeezed.
func (p *tab) wantEverythingInView() {
	p.t.Helper()
	s := p.screen
	whole := image.Rect(0, 0, int(float64(s.width)*s.ratio), int(float64(s.height)*s.ratio))
	p.until("the player to fill the window", func() bool { return p.report.Size == whole.Max })
	for _, node := range p.report.Nodes {
		if side := float64(min(node.Box.Dx(), node.Box.Dy())) / s.ratio; node.Kind == "button" && (!node.Box.In(whole) || side < 22) {
			p.t.Errorf("on %+v, %s is at %v", s, node.Label, node.Box)
		}
	}
}

func TestAMatchPlaysFromDisk(t *testing.T) {
	u := newUser(t)
	u.play("infsabot", "match", "soldier", "hunter", "--seed", "1")
	path := u.export()
	if size := must(os.Stat(path)).Size(); size >= webpage.MaxBytes {
		t.Errorf("the page has %d bytes", size)
	}
	const listen = `const fill = AudioBuffer.prototype.copyToChannel;
		AudioBuffer.prototype.copyToChannel = function (samples, ...rest) {
			globalThis.heard ||= samples.some((sample) => sample !== 0);
			fill.call(this, samples, ...rest);
		};`
	p := startChromium(t).newTab(laptop, listen)
	p.visit("file://" + path)
	p.changes("turn", func() {})
	if p.evaluate("globalThis.heard") != "undefined" {
		t.Error("it plays sound unasked")
	}
	p.press("Turn the sound on")
	p.until("a sound", func() bool { return p.evaluate("globalThis.heard") == "true" })
	p.press("Turn the sound off")
	p.key("Space", " ")
	p.node("Play")
	p.changes("position", func() { p.pressAt(p.within("Timeline", 0.4, 0.7)) })
	p.changes("camera", func() {
		wheel := p.place(p.within("Board", 0.5, 0.5))
		p.do("Input.dispatchMouseEvent", object{"type": "mouseWheel", "x": wheel["x"], "y": wheel["y"], "deltaX": 0, "deltaY": -100})
	})
	p.wantEverythingInView()
	p.shoot("match")
	colours, picture := map[any]bool{}, must(png.Decode(bytes.NewReader(p.screenshot())))
	for x := range laptop.width / 2 {
		colours[picture.At(x, laptop.height/2)] = true
	}
	if len(colours) < 20 {
		t.Errorf("a row of the board has only %d colours", len(colours))
	}

	// This is what zooming the page does.
	p.resize(screen{width: 800, height: 496, ratio: 1.25})
	p.key("End", "End")
	p.node("Close the result")
	p.wantEverythingInView()
	p.wantNone("Back", "Save", "Export", "Next seed", "Keep playing", "Settings", "Code")
	p.shoot("result")
	p.press("About this page")
	p.until("the page's own dialog", func() bool { return strings.Contains(p.text(), "Licences") })
	p.shoot("about")
	if !strings.Contains(p.evaluate("document.querySelector('pre').textContent"), "The Go Authors") {
		t.Error("Go's licence is missing")
	}
	p.wantQuiet("file://" + path)
}

func TestAPhoneWorksAPageFromAServerByTouch(t *testing.T) {
	u := newUser(t)
	u.play("infsabot", "match", "soldier", "hunter", "--seed", "1", "--set", "size=24", "--set", "turn_limit=300")
	page := must(os.ReadFile(u.export("--turn", "1")))
	var requests atomic.Int32
	sendRest := make(chan struct{})
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		requests.Add(1)
		_, _ = w.Write(page[:len(page)/2])
		select {
		case <-sendRest:
			_, _ = w.Write(page[len(page)/2:])
		case <-r.Context().Done():
		}
	}))
	t.Cleanup(server.Close)
	p := startChromium(t).newTab(screen{width: 375, height: 640, ratio: 2, touch: true}, "")
	p.visit(server.URL + "/")
	p.until("the bar to be near half", func() bool { return p.evaluate("Math.abs(progress.value - 0.5) < 0.1") == "true" })
	p.shoot("loading")
	close(sendRest)

	p.workByTouch()
	p.resize(screen{width: 667, height: 330, ratio: 2, touch: true})
	p.wantEverythingInView()
	p.shoot("phone on its side")
	p.resize(screen{width: 360, height: 560, ratio: 2, touch: true})
	p.wantEverythingInView()
	p.press("Show or hide the panels")
	p.pressAt(p.within("Timeline", 0.999, 0.8))
	p.node("Close the result")
	p.wantEverythingInView()
	p.shoot("phone result")
	p.wantQuiet(server.URL + "/")

	if got := p.evaluate(`fetch("/more").then(() => "fetched", () => "refused")`); got != "refused" || requests.Load() != 1 {
		t.Errorf("a request of the page's own host was %s, and that has had %d", got, requests.Load())
	}
}

// workByTouch taps, drags, swipes and pinches a match of 24 squares a side that is paused at its first turn.
func (p *tab) workByTouch() {
	p.waitFor("Paused at turn 1")
	p.wantEverythingInView()
	p.press("Fit the board")
	p.changes("turn", func() { p.press("One turn back") })
	p.pressSquare(0, 23)
	p.node("selected")
	p.shoot("phone inspector")
	p.changes("turn", func() {
		p.stroke([]image.Point{p.within("Timeline", 0.1, 0.7)}, []image.Point{p.within("Timeline", 0.6, 0.7)})
	})
	p.press("Score")
	chartsTop := func() int {
		i := slices.IndexFunc(p.report.Nodes, func(n ui.Node) bool { return n.Kind == "chart" })
		if i < 0 {
			return 0
		}
		return p.report.Nodes[i].Box.Min.Y
	}
	p.until("the charts", func() bool { return chartsTop() > 0 })
	turn, top := p.note("turn"), chartsTop()
	start := p.within("Score", 0.5, 3)
	p.stroke([]image.Point{start}, []image.Point{start.Sub(image.Pt(0, 60))})
	p.until("the charts to scroll", func() bool { return chartsTop() <= top-58 })
	p.shoot("phone charts")
	p.press("Show or hide the panels")
	p.until("the panels to go", func() bool { return !p.report.Nodes.Shows("Events") })

	middle := p.within("Board", 0.5, 0.4)
	apart := func(by int) []image.Point {
		return []image.Point{middle.Sub(image.Pt(by, 0)), middle.Add(image.Pt(by, 0))}
	}
	p.stroke(apart(50), apart(100), apart(150))
	p.node("Minimap")
	p.changes("camera", func() { p.stroke([]image.Point{middle}, []image.Point{middle.Add(image.Pt(90, 40))}) })
	if p.note("turn") != turn {
		p.t.Errorf("swiping and pinching went from turn %s to %s", turn, p.note("turn"))
	}
	p.shoot("phone")
}

func TestNamesAndPrintsStayTextAndNothingPrivateLeaves(t *testing.T) {
	const name = `Жук日本"><img src=x onerror=hacked=1><!--<script>`
	const printed = `</script><img src=x onerror=hacked=1>`
	u := newUser(t)
	u.play("rover", "run", u.write(name+".star", "def drive(rover):\n    # My secret.\n    print('"+printed+"')\n    rover.sample()\n"))
	holds := func(path, text string) bool {
		page := must(os.ReadFile(path))
		piece := regexp.MustCompile(`class="replay">([^<]*)<`).FindSubmatch(page)[1]
		file := must(replay.Decode(must(base64.StdEncoding.DecodeString(string(piece)))))
		for _, section := range file.Sections {
			page = append(page, section.Bytes()...)
		}
		return strings.Contains(string(page)+strings.Join(file.Bots, ""), text)
	}
	if !holds(u.export("--with-source"), "My secret") {
		t.Error("the source that was asked for is missing")
	}
	path := u.export()
	if holds(path, "My secret") || holds(path, filepath.Base(filepath.Dir(u.folder))) {
		t.Error("the page holds the source, or a folder")
	}
	p := startChromium(t).newTab(laptop, "")
	p.visit("file://" + path)
	p.waitFor("transmitted")
	p.press("Log")
	p.waitFor(printed)
	p.wantNone("Take over from here")
	p.shoot("names")
	if got := p.evaluate("[globalThis.hacked, document.images.length, document.title]"); !strings.HasPrefix(got, ",1,"+name) {
		t.Errorf("got %s", got)
	}
	p.wantQuiet("file://" + path)
}

func TestAPageSaysWhatIsMissing(t *testing.T) {
	u := newUser(t)
	u.play("rover", "run", "champion")
	path := u.export()
	page := must(os.ReadFile(path))
	browser := startChromium(t, "--disable-3d-apis")
	for _, c := range []struct{ want, first, path string }{
		{want: "needs WebGL 2", path: path},
		{want: "needs WebAssembly", path: path, first: "delete globalThis.WebAssembly"},
		{want: "no DecompressionStream", path: path, first: "delete globalThis.DecompressionStream"},
		{want: "cut short", path: u.write("cut.html", string(page[:len(page)-200]))},
	} {
		p := browser.newTab(laptop, c.first)
		p.visit("file://" + c.path)
		p.until(c.want, func() bool { return strings.Contains(p.text(), c.want) })
		if offered := strings.Contains(p.text(), "Download the replay"); offered != (c.path == path) {
			t.Errorf("it says %q", p.text())
		}
		p.shoot(c.want)
	}
	p := browser.newTab(laptop, "")
	p.do("Emulation.setScriptExecutionDisabled", object{"value": true})
	p.visit("file://" + path)
	p.until("a word about scripts", func() bool { return strings.Contains(p.text(), "needs JavaScript") })
	p.shoot("no scripts")
}
