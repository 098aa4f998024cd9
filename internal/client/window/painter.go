package window

import (
	_ "embed"
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"gamebox/internal/canvas"
)

//go:embed crt.kage
var crtSource []byte

// A texture that no frame has used for this many paintings is let go.
const textureLifePaintings = 1200

// painter is the canvas's GPU renderer.
type painter struct {
	textures  map[*canvas.Bitmap]*texture
	paintings int
	calls     int // in the last frame

	// What the screen already shows, so that an unchanged frame costs the GPU nothing.
	shown       []canvas.Quad
	shownScreen *ebiten.Image
	crt         bool

	vertices []ebiten.Vertex
	indices  []uint32
	pixels   []byte
	shader   *ebiten.Shader
}

type texture struct {
	image    *ebiten.Image
	lastUsed int
}

func (p *painter) paint(screen *ebiten.Image, c *canvas.Canvas, crt bool) {
	quads, changed := c.Quads(), false
	for bitmap, t := range p.textures {
		changed = p.upload(bitmap, t.image, bitmap.TakeChanges()) || changed
		if p.paintings-t.lastUsed > textureLifePaintings {
			t.image.Deallocate()
			delete(p.textures, bitmap)
		}
	}
	p.calls = 0
	if !changed && screen == p.shownScreen && crt == p.crt && slices.Equal(quads, p.shown) {
		return
	}
	p.shown, p.shownScreen, p.crt = append(p.shown[:0], quads...), screen, crt
	p.paintings++
	for len(quads) > 0 {
		run := 1
		for run < len(quads) && quads[run].Bitmap == quads[0].Bitmap {
			run++
		}
		p.submit(screen, quads[:run])
		quads = quads[run:]
	}
}

func (p *painter) submit(screen *ebiten.Image, quads []canvas.Quad) {
	p.vertices = slices.Grow(p.vertices[:0], 4*len(quads))[:4*len(quads)]
	for i := range quads {
		q, v := &quads[i], p.vertices[4*i:][:4]
		corner := ebiten.Vertex{
			DstX: q.X0, DstY: q.Y0, SrcX: q.U0, SrcY: q.V0,
			ColorR: float32(q.Tint.R) / 0xff, ColorG: float32(q.Tint.G) / 0xff,
			ColorB: float32(q.Tint.B) / 0xff, ColorA: float32(q.Tint.A) / 0xff,
		}
		v[0], v[1], v[2], v[3] = corner, corner, corner, corner
		v[1].DstX, v[1].SrcX, v[3].DstX, v[3].SrcX = q.X1, q.U1, q.X1, q.U1
		v[2].DstY, v[2].SrcY, v[3].DstY, v[3].SrcY = q.Y1, q.V1, q.Y1, q.V1
	}
	for len(p.indices) < 6*len(quads) {
		first := uint32(len(p.indices) / 6 * 4)
		p.indices = append(p.indices, first, first+1, first+2, first+1, first+3, first+2)
	}
	screen.DrawTriangles32(p.vertices, p.indices[:6*len(quads)], p.textureOf(quads[0].Bitmap), &nearest)
	p.calls++
}

var nearest = ebiten.DrawTrianglesOptions{DisableMipmaps: true}

func (p *painter) textureOf(bitmap *canvas.Bitmap) *ebiten.Image {
	t := p.textures[bitmap]
	if t == nil {
		whole := bitmap.Pixels.Rect
		t = &texture{image: ebiten.NewImage(whole.Dx(), whole.Dy())}
		bitmap.TakeChanges()
		p.upload(bitmap, t.image, whole)
		if p.textures == nil {
			p.textures = map[*canvas.Bitmap]*texture{}
		}
		p.textures[bitmap] = t
	}
	t.lastUsed = p.paintings
	return t.image
}

func (p *painter) upload(from *canvas.Bitmap, to *ebiten.Image, area image.Rectangle) bool {
	if area.Empty() {
		return false
	}
	p.pixels = p.pixels[:0]
	for y := area.Min.Y; y < area.Max.Y; y++ {
		p.pixels = append(p.pixels, from.Pixels.Pix[from.Pixels.PixOffset(area.Min.X, y):][:4*area.Dx()]...)
	}
	to.SubImage(area).(*ebiten.Image).WritePixels(p.pixels)
	return true
}

// present puts the picture on the monitor. Unit is the device pixels in one pixel of the art.
func (p *painter) present(screen ebiten.FinalScreen, picture *ebiten.Image, place ebiten.GeoM, unit float32) {
	if !p.crt {
		// The two differ in size by rounding at most, so any filter would only blur.
		screen.DrawImage(picture, &ebiten.DrawImageOptions{GeoM: place, DisableMipmaps: true})
		return
	}
	if p.shader == nil {
		var err error
		if p.shader, err = ebiten.NewShader(crtSource); err != nil {
			panic(err) // It is part of the program, so only a broken build gets here.
		}
	}
	size := picture.Bounds().Size()
	screen.DrawRectShader(size.X, size.Y, p.shader, &ebiten.DrawRectShaderOptions{
		GeoM: place, Images: [4]*ebiten.Image{picture},
		Uniforms: map[string]any{"Line": max(canvas.Round(unit), 2)},
	})
}
