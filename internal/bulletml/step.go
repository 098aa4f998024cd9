package bulletml

import "slices"

// Step plays one tick: the emitters run, then the bullets' scripts, and then every bullet moves.
// One that was fired in this tick stays where it was fired until the next.
func (f *Field) Step() {
	m := machine{field: f, unit: f.SpeedUnit, now: f.tick, work: f.MaxWork}
	moving := len(f.bullets)
	m.runEmitters()
	if len(f.scripts.alarms) > 0 {
		m.runBullets()
	}
	if len(f.doomed) > 0 {
		moving -= len(f.doomed)
		slices.Sort(f.doomed)
		f.sweep()
	}
	f.move(f.bullets[:moving])
	f.tick++
}

func (f *Field) move(bullets []Bullet) {
	switch box := f.Box; f.Edge {
	case Cull:
		for i := range bullets {
			b := &bullets[i]
			if b.advance(); !box.Holds(b.Pos) {
				f.doomed = append(f.doomed, int32(i))
			}
		}
		f.sweep()
	case Bounce:
		for i := range bullets {
			b := &bullets[i]
			if b.advance(); !box.Holds(b.Pos) {
				b.Bounce(box)
			}
		}
	default:
		advance(bullets)
	}
}

// advance moves four bullets a pass, since the loop itself costs as much as moving one.
func advance(bullets []Bullet) {
	for ; len(bullets) > 4; bullets = bullets[4:] {
		bullets[0].advance()
		bullets[1].advance()
		bullets[2].advance()
		bullets[3].advance()
	}
	for i := range bullets {
		bullets[i].advance()
	}
}

func (b *Bullet) advance() {
	b.Pos.X += b.Vel.X
	b.Pos.Y += b.Vel.Y
}

// Bounce reflects a bullet that has just moved out through an edge. A bot can call it on its own copy.
func (b *Bullet) Bounce(box Box) {
	bounce(&b.Pos.X, &b.Vel.X, box.Min.X, box.Max.X)
	bounce(&b.Pos.Y, &b.Vel.Y, box.Min.Y, box.Max.Y)
}

func bounce(pos, vel *Fixed, low, high Fixed) {
	if *pos < low && *vel < 0 {
		*pos, *vel = 2*low-*pos, -*vel
	} else if *pos > high && *vel > 0 {
		*pos, *vel = 2*high-*pos, -*vel
	}
}
