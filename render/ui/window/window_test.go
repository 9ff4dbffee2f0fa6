package window

import (
	"fmt"
	"image"
	"math"
	"syscall"
	"testing"

	"regolith/render/ui"
)

func TestTheWindowFitsEveryMonitor(t *testing.T) {
	least := image.Pt(MinWidth, MinHeight)
	for _, test := range []struct {
		pixels    image.Point
		scale     float64
		maximised bool
	}{
		{pixels: image.Pt(1920, 1080), scale: 1},
		{pixels: image.Pt(1920, 1080), scale: 1.25},
		{pixels: image.Pt(1920, 1080), scale: 1.5, maximised: true},
		{pixels: image.Pt(1920, 1080), scale: 2, maximised: true},
		{pixels: image.Pt(1366, 768), scale: 1, maximised: true},
		{pixels: image.Pt(1366, 768), scale: 1.5, maximised: true},
		{pixels: image.Pt(3840, 2160), scale: 2},
	} {
		monitor := image.Pt(int(float64(test.pixels.X)/test.scale), int(float64(test.pixels.Y)/test.scale))
		// The taskbar of Windows 11 is 48 high, and a title bar 31.
		free := image.Rect(0, 31, monitor.X, monitor.Y-48)
		for _, left := range []Placement{{}, {Size: image.Pt(3000, 2000), Position: &image.Point{X: 2500, Y: -40}}} {
			p := left.fitted(monitor, least)
			if box := (image.Rectangle{Max: p.Size}).Add(*p.Position); !box.In(free) || p.Maximised != test.maximised {
				t.Errorf("%v at %v: the window is %v in %v, and maximised is %v", test.pixels, test.scale, box, free, p.Maximised)
			}
			window := image.Pt(int(float64(p.Size.X)*test.scale), int(float64(p.Size.Y)*test.scale))
			scale := interfaceScale(window, test.scale, 0, 1)
			if float64(window.X)/scale < MinWidth-0.01 || float64(window.Y)/scale < MinHeight-0.01 || scale < 1 {
				t.Errorf("%v at %v: a window of %v has a scale of %v", test.pixels, test.scale, window, scale)
			}
		}
	}
}

func TestScrollingOnMacOSFollowsTheFingers(t *testing.T) {
	// Ebitengine reports a swipe of 100 points as 10.
	if scrolled := notches(10, true) * ui.WheelStep; math.Abs(scrolled-100) > 1e-9 {
		t.Errorf("it scrolled %v", scrolled)
	}
	if got := notches(1, false); got != 1 {
		t.Errorf("a notch elsewhere is %v", got)
	}
}

func TestAnEmptyClipboardIsNoError(t *testing.T) {
	if !meansNoText(fmt.Errorf("reading: %w", syscall.Errno(0))) || meansNoText(syscall.EACCES) || meansNoText(nil) {
		t.Error("only the error \"success\" means that there is no text")
	}
}

func TestAChosenSizeAppliesAsFarAsItFits(t *testing.T) {
	for _, c := range []struct{ fixed, zoom, want float64 }{
		{zoom: 1, want: 1.25}, {zoom: 0.8, want: 1}, {zoom: 1.2, want: 1.5}, {zoom: 2, want: 1.8}, {fixed: 1, zoom: 1.5, want: 1.5},
	} {
		if got := interfaceScale(image.Pt(1920, 1080), 1, c.fixed, c.zoom); got != c.want {
			t.Errorf("%+v gives a scale of %v", c, got)
		}
	}
}
