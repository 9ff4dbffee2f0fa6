package prose

import (
	"testing"

	"regolith/render/manual"
	"regolith/render/ui"
	"regolith/render/ui/uitest"
)

func TestEveryPageOfTheManualFitsItsColumn(t *testing.T) {
	c := ui.NewContext(&uitest.Desktop{})
	for _, page := range manual.Open().Pages {
		for _, width := range []float64{400, 640} {
			text := NewPage(page.Blocks(), manual.Files())
			text.Fit(c, width, ui.Body.Sized(16))
			runs := text.layout.runs
			for i, r := range runs {
				if r.rect.X < 0 || r.rect.Right() > width+0.1 {
					t.Errorf("%s at %v: %q sticks out", page.Name, width, r.text)
				}
				if i > 0 && runs[i-1].rect.Inset(0.1).Intersect(r.rect).W > 0 && runs[i-1].rect.Y == r.rect.Y {
					t.Errorf("%s at %v: %q lies over %q", page.Name, width, r.text, runs[i-1].text)
				}
			}
		}
	}
}
