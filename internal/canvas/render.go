package canvas

import "image"

// Render paints the frame in software, over black, for thumbnails, exported
// pictures and tests. It samples as the GPU does: the nearest pixel.
func (c *Canvas) Render() *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, c.width, c.height))
	for i := 3; i < len(picture.Pix); i += 4 {
		picture.Pix[i] = 0xff
	}
	for i := range c.quads {
		paint(picture, &c.quads[i])
	}
	return picture
}

func paint(picture *image.RGBA, q *Quad) {
	source := q.Bitmap.Pixels
	left, top, width, height := int(q.X0), int(q.Y0), int(q.X1-q.X0), int(q.Y1-q.Y0)
	du, dv := (q.U1-q.U0)/float32(width), (q.V1-q.V0)/float32(height)
	tint, alpha := [3]uint32{uint32(q.Tint.R), uint32(q.Tint.G), uint32(q.Tint.B)}, uint32(q.Tint.A)
	for y := range height {
		from := source.Pix[int(q.V0+(float32(y)+0.5)*dv)*source.Stride:]
		to := picture.Pix[picture.PixOffset(left, top+y):]
		for x := range width {
			ink := from[int(q.U0+(float32(x)+0.5)*du)*4:][:4]
			if ink[3] == 0 {
				continue
			}
			pixel := to[x*4:][:3]
			for i := range pixel {
				pixel[i] = uint8((uint32(ink[i])*tint[i]/0xff*alpha + uint32(pixel[i])*(0xff-alpha)) / 0xff)
			}
		}
	}
}
