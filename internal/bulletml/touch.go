package bulletml

import "slices"

// Probe is a ship, as far as bullets can tell.
type Probe struct {
	Pos        Vec
	Hit, Graze Fixed // radii, to which each bullet's own is added
	Seat       int
}

// Touch returns the index of the oldest bullet that hits a probe, or -1. A bullet that comes within Graze without
// hitting is marked, and passed to grazed, once for each seat. With a nil grazed, Touch changes nothing.
func (f *Field) Touch(p Probe, grazed func(Bullet)) (hit int) {
	hit = -1
	reach := max(p.Hit, p.Graze) + f.widest
	near := Box{p.Pos.Sub(Vec{reach, reach}), p.Pos.Add(Vec{reach, reach})}
	bullets := f.bullets
	for i := range bullets {
		b := &bullets[i]
		if !near.Holds(b.Pos) {
			continue
		}
		gap, radius := b.Pos.Sub(p.Pos), f.radii[b.Look]
		if gap.Within(p.Hit + radius) {
			if hit < 0 {
				hit = i
			}
		} else if grazed != nil && b.Grazed>>p.Seat&1 == 0 && gap.Within(p.Graze+radius) {
			b.Grazed |= 1 << p.Seat
			grazed(*b)
		}
	}
	return hit
}

// Remove takes out the bullet at an index. Those after it move down by one.
func (f *Field) Remove(index int) {
	f.doomed = append(f.doomed, int32(index))
	f.sweep()
}

// RemoveIf takes out the bullets that a function picks, and counts them. The function must not change the field.
func (f *Field) RemoveIf(pick func(*Bullet) bool) int {
	for i := range f.bullets {
		if pick(&f.bullets[i]) {
			f.doomed = append(f.doomed, int32(i))
		}
	}
	count := len(f.doomed)
	f.sweep()
	return count
}

// Clear removes every bullet, and counts them. Each is passed to cleared, which may be nil. Emitters stay.
func (f *Field) Clear(cleared func(Bullet)) int { return f.ClearAround(Vec{}, largest, cleared) }

// ClearAround is Clear for the bullets whose centres are within a radius of a place.
func (f *Field) ClearAround(centre Vec, radius Fixed, cleared func(Bullet)) int {
	return f.RemoveIf(func(b *Bullet) bool {
		within := b.Pos.Sub(centre).Within(radius)
		if within && cleared != nil {
			cleared(*b)
		}
		return within
	})
}

// sweep removes the doomed bullets, which are listed in rising order, and their scripts.
// The rest keep their order, so that those which overlap on the screen do not flicker.
func (f *Field) sweep() {
	if len(f.doomed) == 0 {
		return
	}
	if len(f.scripts.alarms) > 0 {
		f.renumberOwners()
	}
	kept := int(f.doomed[0])
	f.doomed = append(f.doomed, int32(len(f.bullets)))
	for i, next := range f.doomed[1:] {
		kept += copy(f.bullets[kept:], f.bullets[f.doomed[i]+1:next])
	}
	f.bullets, f.doomed = f.bullets[:kept], f.doomed[:0]
}

func (f *Field) renumberOwners() {
	f.places = slices.Grow(f.places[:0], len(f.bullets))[:len(f.bullets)]
	gone := 0
	for i := range f.places {
		if f.places[i] = int32(i - gone); gone < len(f.doomed) && int(f.doomed[gone]) == i {
			f.places[i] = -1
			gone++
		}
	}
	for i := len(f.scripts.alarms) - 1; i >= 0; i-- {
		alarm := &f.scripts.alarms[i]
		if alarm.owner = f.places[alarm.owner]; alarm.owner < 0 {
			f.scripts.drop(i)
		}
	}
}
