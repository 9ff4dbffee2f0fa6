package prose

import (
	"bytes"
	"image"
	"image/png"
	"io/fs"
	"math"

	"golang.org/x/image/draw"

	"regolith/render/markdown"
	"regolith/render/ui"
)

// picture is decoded when it first comes into view.
type picture struct {
	rect ui.Rect
	file []byte
	// scaled has a pixel for each of the screen's, since the window would shrink small lettering too roughly.
	scaled *ui.Picture
}

// addPicture returns the height of a picture with its caption. One that can't be read leaves only the caption.
func (l *layout) addPicture(c *ui.Context, block markdown.Block, room ui.Rect) float64 {
	if !l.isPage() {
		return l.addText(c, block.Text, room, l.style)
	}
	top := room.Y
	file, _ := fs.ReadFile(l.files, block.Path) // A missing file is no PNG.
	if size, err := png.DecodeConfig(bytes.NewReader(file)); err == nil {
		width := min(room.W, float64(size.Width))
		height := math.Round(width * float64(size.Height) / float64(size.Width))
		l.pictures = append(l.pictures, &picture{rect: ui.Rect{X: room.X + (room.W-width)/2, Y: top, W: width, H: height}, file: file})
		room.Y += height + ui.Unit/2
	}
	return room.Y + l.addText(c, block.Text, room, ui.Small.Sized(l.style.Size-3).Centre()) - top
}

func (p *picture) paint(c *ui.Context, r ui.Rect) {
	// The size must not follow the rounding of r, which changes as the page scrolls.
	bounds := c.Device(ui.Rect{W: r.W, H: r.H})
	if p.scaled == nil || p.scaled.Pixels.Rect != bounds {
		p.scaled = ui.NewPicture(image.NewRGBA(bounds))
		if decoded, err := png.Decode(bytes.NewReader(p.file)); err == nil {
			source := ui.NewPicture(decoded).Pixels
			draw.CatmullRom.Scale(p.scaled.Pixels, bounds, source, source.Rect, draw.Src, nil)
		}
	}
	c.Image(r, p.scaled)
	c.Stroke(r.Inset(-1), 2, 1, ui.Border)
}
