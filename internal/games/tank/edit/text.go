package edit

import (
	"gamebox/internal/games/tank/stages"
	"gamebox/internal/workshop"
)

func read(text string) (*workshop.Draft, error) {
	stage, err := stages.Parse(text)
	if err != nil {
		return nil, err
	}
	return draftOf(stage), nil
}

func draftOf(s stages.Stage) *workshop.Draft {
	d := workshop.NewDraft(stages.Tiles, stages.Tiles)
	d.Title, d.Numbers[paceKey] = s.Title, s.Pace
	for p := range workshop.Squares(d.Bounds()) {
		d.Set(p, workshop.Cell(s.Terrain[p.Y][p.X]))
	}
	for i, at := range s.Bases() {
		d.Add(Base+i, workshop.Point(at))
	}
	for i, at := range s.Starts {
		if s.Versus && len(s.Starts) == 2 {
			i *= blueStart - FirstStart
		}
		d.Add(FirstStart+i, workshop.Point(at))
	}
	for _, at := range s.Entries {
		d.Add(Entry, workshop.Point(at))
	}
	for _, enemy := range s.Queue {
		d.Queue = append(d.Queue, workshop.Queued{Kind: int(enemy.Kind), Flagged: enemy.Carrier})
	}
	return d
}

// Terrain is a draft's.
func Terrain(d *workshop.Draft) (terrain stages.Terrain) {
	for p := range workshop.Squares(d.Bounds()) {
		terrain[p.Y][p.X] = stages.Tile(d.At(p))
	}
	return terrain
}

func write(d *workshop.Draft) string {
	s := stages.Stage{Title: d.Title, Terrain: Terrain(d), Pace: d.Numbers[paceKey]}
	for _, m := range d.Marks {
		switch at := stages.Place(m.At); m.Kind {
		case Base:
			s.Base = at
		case BlueBase:
			s.BlueBase, s.Versus = at, true
		case Entry:
			s.Entries = append(s.Entries, at)
		default:
			s.Starts = append(s.Starts, at)
		}
	}
	for _, queued := range d.Queue {
		s.Queue = append(s.Queue, stages.Enemy{Kind: stages.Kind(queued.Kind), Carrier: queued.Flagged})
	}
	return s.Text() + "\n"
}
