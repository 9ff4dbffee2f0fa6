package window

import (
	"image"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"regolith/render/ui"
)

// chunk is how many quads are handed over at a time, so that their vertices stay in the processor's
// cache. Ebitengine joins the chunks of a batch into one draw call.
const chunk = 256

// painter turns draw lists into draw calls.
type painter struct {
	shown    ui.DrawList
	screen   *ebiten.Image // What shown was painted on.
	textures map[*ui.Picture]*ebiten.Image
	vertices []ebiten.Vertex
	indices  []uint32
}

// paint draws a list, unless that would change nothing: a screen that isn't touched costs nothing.
func (p *painter) paint(screen *ebiten.Image, list *ui.DrawList) {
	if uploaded := p.upload(list.Batches); !uploaded && screen == p.screen &&
		slices.Equal(list.Batches, p.shown.Batches) && slices.Equal(list.Quads, p.shown.Quads) {
		return
	}
	p.screen = screen
	p.shown.Batches = append(p.shown.Batches[:0], list.Batches...)
	p.shown.Quads = append(p.shown.Quads[:0], list.Quads...)

	screen.Fill(ui.Backdrop)
	for i, batch := range list.Batches {
		if all := list.QuadsOf(i); !batch.Clip.Empty() && len(all) > 0 {
			dst := screen.SubImage(batch.Clip).(*ebiten.Image)
			for quads := range slices.Chunk(all, chunk) {
				p.draw(dst, batch, quads)
			}
		}
	}
}

// upload keeps a texture for just the pictures in use, and reports whether any pixels changed.
func (p *painter) upload(batches []ui.Batch) (changed bool) {
	for picture, texture := range p.textures {
		if !slices.ContainsFunc(batches, func(b ui.Batch) bool { return b.Picture == picture }) {
			texture.Deallocate()
			delete(p.textures, picture)
		}
	}
	for _, batch := range batches {
		picture := batch.Picture
		if p.textures[picture] == nil {
			if p.textures == nil {
				p.textures = map[*ui.Picture]*ebiten.Image{}
			}
			p.textures[picture] = ebiten.NewImageWithOptions(picture.Pixels.Rect, &ebiten.NewImageOptions{Unmanaged: true})
			picture.Changed()
		}
		if stale := picture.Stale; !stale.Empty() {
			// Whole rows lie together in memory.
			rows := image.Rect(0, stale.Min.Y, picture.Pixels.Rect.Dx(), stale.Max.Y)
			pixels := picture.Pixels.Pix[rows.Min.Y*picture.Pixels.Stride : rows.Max.Y*picture.Pixels.Stride]
			p.textures[picture].SubImage(rows).(*ebiten.Image).WritePixels(pixels)
			picture.Stale = image.Rectangle{}
			changed = true
		}
	}
	return changed
}

func (p *painter) draw(dst *ebiten.Image, batch ui.Batch, quads []ui.Quad) {
	for first := uint32(len(p.indices) / 6 * 4); len(p.indices) < 6*len(quads); first += 4 {
		p.indices = append(p.indices, first, first+1, first+2, first+1, first+3, first+2)
	}
	p.vertices = slices.Grow(p.vertices[:0], 4*len(quads))[:4*len(quads)]
	for i := range quads {
		corners := (*[4]ebiten.Vertex)(p.vertices[4*i:])
		setCorners(corners, &quads[i])
		if batch.Mode == ui.Stroked {
			stroke(corners, &quads[i])
		}
	}
	options := ebiten.DrawTrianglesOptions{ColorScaleMode: ebiten.ColorScaleModePremultipliedAlpha, DisableMipmaps: true}
	if batch.Mode == ui.Smooth {
		options.Filter = ebiten.FilterLinear
	}
	dst.DrawTriangles32(p.vertices, p.indices[:6*len(quads)], p.textures[batch.Picture], &options)
}

// setCorners writes a quad's top left, top right, bottom left and bottom right.
func setCorners(v *[4]ebiten.Vertex, q *ui.Quad) {
	const unit = float32(1) / 255
	r := float32(q.Tint.R) * unit
	g := float32(q.Tint.G) * unit
	b := float32(q.Tint.B) * unit
	a := float32(q.Tint.A) * unit
	u0 := float32(q.Source.X0)
	v0 := float32(q.Source.Y0)
	u1 := float32(q.Source.X1)
	v1 := float32(q.Source.Y1)
	v[0].DstX = q.X0
	v[0].DstY = q.Y0
	v[0].SrcX = u0
	v[0].SrcY = v0
	v[1].DstX = q.X1
	v[1].DstY = q.Y0
	v[1].SrcX = u1
	v[1].SrcY = v0
	v[2].DstX = q.X0
	v[2].DstY = q.Y1
	v[2].SrcX = u0
	v[2].SrcY = v1
	v[3].DstX = q.X1
	v[3].DstY = q.Y1
	v[3].SrcX = u1
	v[3].SrcY = v1
	for i := range v {
		v[i].ColorR = r
		v[i].ColorG = g
		v[i].ColorB = b
		v[i].ColorA = a
	}
}

// stroke moves the corners to either side of the line that q stands for.
func stroke(v *[4]ebiten.Vertex, q *ui.Quad) {
	dx, dy := q.X1-q.X0, q.Y1-q.Y0
	k := float32(q.Source.Y1-q.Source.Y0) / (2 * ui.StrokeDetail) / max(float32(math.Hypot(float64(dx), float64(dy))), 1e-3)
	x, y := dy*k, -dx*k
	v[0].DstX = q.X0 + x
	v[0].DstY = q.Y0 + y
	v[1].DstX = q.X1 + x
	v[1].DstY = q.Y1 + y
	v[2].DstX = q.X0 - x
	v[2].DstY = q.Y0 - y
	v[3].DstX = q.X1 - x
	v[3].DstY = q.Y1 - y
}
