package clip

const (
	// A frame's index 0 is clear, which leaves this many for colours.
	paletteColors = 255

	slotBits = 13
	maxTones = 1 << (slotBits - 1) // told apart in a frame; any more are taken for the nearest of the palette
)

// tone is a colour that a frame needs.
type tone struct {
	color  uint32
	pixels int32
	miss   int32 // how far the palette's nearest is
	index  uint8 // of that
}

// palette chooses the colours of one frame. They are exact unless it needs more than 255.
type palette struct {
	colors []uint32 // the first is the clear one
	tones  []tone
	slots  [1 << slotBits]uint16 // a hash table of places in tones, from 1
}

func (p *palette) reset() {
	p.colors, p.tones = append(p.colors[:0], 0), p.tones[:0]
	clear(p.slots[:])
}

// slot is where a colour is, or would go.
func (p *palette) slot(color uint32) *uint16 {
	for at := color * 0x9e3779b1 >> (32 - slotBits); ; at++ {
		if slot := &p.slots[at%(1<<slotBits)]; *slot == 0 || p.tones[*slot-1].color == color {
			return slot
		}
	}
}

func (p *palette) count(color uint32, pixels int) {
	if slot := p.slot(color); *slot != 0 {
		p.tones[*slot-1].pixels += int32(pixels)
	} else if len(p.tones) < maxTones {
		p.tones = append(p.tones, tone{color: color, pixels: int32(pixels), miss: farthest})
		*slot = uint16(len(p.tones))
	}
}

// choose fills the palette. If not every tone fits, it takes each time the one whose absence would show most,
// so that a small bright bullet keeps its colour as well as a large sky.
func (p *palette) choose() {
	if len(p.tones) <= paletteColors {
		for i := range p.tones {
			p.colors, p.tones[i].index = append(p.colors, p.tones[i].color), uint8(i+1)
		}
		return
	}
	for next := p.tones[0].color; len(p.colors) <= paletteColors; {
		chosen, index, worst := next, uint8(len(p.colors)), int64(0)
		p.colors = append(p.colors, chosen)
		for i := range p.tones {
			t := &p.tones[i]
			if miss := distance(t.color, chosen); miss < t.miss {
				t.miss, t.index = miss, index
			}
			if harm := int64(t.miss) * int64(t.pixels); harm > worst {
				next, worst = t.color, harm
			}
		}
	}
}

// index finds a colour that was counted. Any other is clear, unless it is needed: then it is the nearest.
func (p *palette) index(color uint32, needed bool) (index uint8) {
	if slot := *p.slot(color); slot != 0 {
		return p.tones[slot-1].index
	}
	least := int32(farthest)
	for i := 1; needed && i < len(p.colors); i++ {
		if miss := distance(color, p.colors[i]); miss < least {
			least, index = miss, uint8(i)
		}
	}
	return index
}

const farthest = 1 << 30

// distance is squared, and weighs each channel roughly as the eye does.
func distance(a, b uint32) int32 {
	red := int32(a&0xff) - int32(b&0xff)
	green := int32(a>>8&0xff) - int32(b>>8&0xff)
	blue := int32(a>>16&0xff) - int32(b>>16&0xff)
	return 3*red*red + 4*green*green + 2*blue*blue
}
