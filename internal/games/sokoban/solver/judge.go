package solver

// mostTraced bounds the spots times targets for which each new set of frozen boxes is matched afresh.
const mostTraced = 16_000

// judge proves positions lost, going one way. What it learns serves every search that goes that way.
// Everything in it must be sound, since "unsolvable" rests on it.
type judge struct {
	*way
	freezer  *freezer
	patterns *patterns
	prober   *prober
	matcher  matcher
	budget   int // bytes

	walled   *table // sets of boxes frozen on goals
	outlooks []outlook
	still    set
	moving   set
}

func newJudge(w *way, budget int) *judge {
	return &judge{
		way: w, freezer: newFreezer(w), patterns: &patterns{floor: w.floor}, budget: budget,
		still: w.newSet(), moving: w.newSet(),
	}
}

// refuses is the cheap test, of a box just put on a spot.
func (j *judge) refuses(l *layout, at, player spot) bool {
	return !j.pull && j.freezer.jams(l, at) || j.patterns.matchAt(l.boxes, at, player)
}

// examine is the dearer test. Unless the position is lost, it gives the sides on which boxes may arrive at each
// spot, which last until the next call.
func (j *judge) examine(l *layout, player spot) (allowed []uint8, lost bool) {
	view, boxes := &j.open, l.boxes
	if !j.pull {
		if j.freezer.frozen(l.boxes, j.still) {
			return nil, true
		}
		if j.still.count() > 0 {
			for i := range j.moving {
				j.moving[i] = l.boxes[i] &^ j.still[i]
			}
			view, boxes = j.pastFrozen(player), j.moving
		}
	}
	j.spend(2 * len(j.goals))
	if view.reaches != nil {
		return view.allowed, !j.matcher.matches(boxes, view.reaches, ^uint64(0))
	}
	for at := range boxes.all() {
		lost = lost || view.allowed[at] == 0 && !j.targets.has(at)
	}
	return view.allowed, lost
}

// pastFrozen is the outlook with the frozen boxes for walls.
func (j *judge) pastFrozen(player spot) *outlook {
	if j.walled == nil {
		j.walled = newTable(j.words)
	}
	if len(j.outlooks)*j.spots*9 > j.budget/2 {
		j.walled.clear()
		j.outlooks = nil
	}
	l := j.spare
	l.load(j.still)
	i, fresh := j.walled.add(j.still, l.walk(player))
	if !fresh {
		return &j.outlooks[i]
	}
	var view outlook
	j.trip.clear()
	for _, at := range j.goals {
		if l.zone[at] == playerZone {
			j.trip.begin(at, arcsOf[l.around[at]].free)
		}
	}
	j.trip.travel(l, true, nil)
	view.allowed = append(view.allowed, j.trip.seen...)
	if j.open.reaches != nil && j.spots*len(j.goals) <= mostTraced {
		view.reaches = make([]uint64, j.spots)
		for goal, at := range j.goals {
			if l.zone[at] == playerZone {
				j.trace(goal, view.reaches)
			}
			view.reaches[at] |= 1 << goal
		}
	}
	j.outlooks = append(j.outlooks, view)
	return &j.outlooks[i]
}

// trapped is the dearest test: a search of the corrals beside a box. The layout's corrals must be marked.
func (j *judge) trapped(l *layout, beside, player spot) bool {
	if len(l.ends) == 1 || j.pull {
		return false
	}
	if j.prober == nil {
		j.prober = newProber(j)
	}
	return j.prober.trapped(l, beside, player)
}
