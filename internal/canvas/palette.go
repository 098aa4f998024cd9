package canvas

// Color is a colour with straight (not premultiplied) alpha.
type Color struct{ R, G, B, A uint8 }

// Alpha returns c with its opacity multiplied by a, from 0 to 1.
func (c Color) Alpha(a float32) Color {
	c.A = uint8(float32(c.A) * min(max(a, 0), 1))
	return c
}

// The palette, in ramps from shadow to light. Every game draws from it.
var (
	Night  = [5]Color{rgb(0x0a0913), rgb(0x12101f), rgb(0x221f3a), rgb(0x37345a), rgb(0x55527d)}
	Steel  = [5]Color{rgb(0x485068), rgb(0x707d94), rgb(0xa0aec0), rgb(0xd3dde6), rgb(0xffffff)}
	Red    = [5]Color{rgb(0x3d1129), rgb(0x7a1c33), rgb(0xc22e3a), rgb(0xf2574b), rgb(0xff9b85)}
	Clay   = [5]Color{rgb(0x33201f), rgb(0x5e3228), rgb(0x94502f), rgb(0xc67c45), rgb(0xe8b67d)}
	Gold   = [4]Color{rgb(0x9c4a14), rgb(0xe07f1a), rgb(0xffc93c), rgb(0xfff2a8)}
	Green  = [5]Color{rgb(0x10302e), rgb(0x1c5a3a), rgb(0x2f8f44), rgb(0x6cc74f), rgb(0xc2f07c)}
	Blue   = [5]Color{rgb(0x16245c), rgb(0x1f47a3), rgb(0x2f7de1), rgb(0x62b8f5), rgb(0xbdeeff)}
	Violet = [4]Color{rgb(0x341a57), rgb(0x62299a), rgb(0xa04fd1), rgb(0xe08fef)}
	Teal   = [4]Color{rgb(0x0e4a57), rgb(0x14818a), rgb(0x2cc4b4), rgb(0x93f5d8)}
	Pink   = [4]Color{rgb(0x8f2463), rgb(0xd9468c), rgb(0xff8fb8), rgb(0xffd6dc)}
	Olive  = [4]Color{rgb(0x25262b), rgb(0x3b3b33), rgb(0x69673f), rgb(0xa39c63)}

	// White leaves a sprite's colours as they are when used as a tint.
	White = Steel[4]
)

// inks gives each palette colour the letter that stands for it in a sprite sheet.
var inks = func() (table [128]Color) {
	for _, ramp := range []struct {
		letters string
		colors  []Color
	}{
		{"01234", Night[:]}, {"56789", Steel[:]}, {"abcde", Red[:]}, {"fghij", Clay[:]},
		{"klmn", Gold[:]}, {"opqrs", Green[:]}, {"tuvwx", Blue[:]}, {"ABCD", Violet[:]},
		{"EFGH", Teal[:]}, {"IJKL", Pink[:]}, {"MNOP", Olive[:]},
	} {
		for i, letter := range ramp.letters {
			table[letter] = ramp.colors[i]
		}
	}
	return table
}()

func rgb(hex uint32) Color { return Color{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 0xff} }
