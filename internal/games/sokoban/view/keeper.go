package view

import (
	"gamebox/internal/canvas"
	"gamebox/internal/effects"
	"gamebox/internal/games/sokoban"
	"gamebox/internal/games/sokoban/board"
)

const (
	stepTicks   = 7   // at an easy pace
	hurry       = 0.5 // how much faster the keeper goes for each move that is waiting
	longestBack = 40  // moves; any more are taken back at once
	nudgeTicks  = 10

	restTicks, fidgetTicks, beatTicks = 150, 420, 15
)

// A keeper's frames: these five for each of right, up and down, and then the rest.
const (
	standing, walking, pushing, framesToAWay = 0, 1, 3, 5

	dozing, lookingLeft, lookingRight, waving, cheering = 15, 16, 17, 18, 20
)

var firstFrames = [len(board.Dirs)]int{board.Up: framesToAWay, board.Down: 2 * framesToAWay}

// fidgets are the frames of a keeper left alone, by beat. The other beats stand.
var fidgets = [fidgetTicks / beatTicks]int{
	2: dozing, 6: lookingLeft, 7: lookingLeft, 9: lookingRight, 10: lookingRight, 14: dozing,
	20: waving, 21: waving + 1, 22: waving, 23: waving + 1,
}

// keeper trails a player's moves, which take effect at once, so that each of them is seen.
type keeper struct {
	shown   board.Position // after the move under way
	trail   board.Moves    // that lead to shown
	agreed  int            // how many of them the player's moves begin with
	version uint64

	move      board.Move
	backwards bool
	left      float32      // the share of the move still to show
	sliding   board.Square // where the move takes a crate, or nowhere
	idle      int          // ticks since it stopped
	nudge     int          // ticks left of leaning on what will not give
	soundAt   int
}

func (k *keeper) jump(p *sokoban.Player) {
	k.shown.CopyFrom(p.Position)
	if k.trail == nil {
		k.trail = make(board.Moves, 0, 1024)
	}
	k.trail = append(k.trail[:0], p.Moves()...)
	k.agreed, k.version, k.left, k.sliding = len(k.trail), p.Version(), 0, nowhere
}

func (v *view) animate(t *seat, p *sokoban.Player) {
	moves := p.Moves()
	if version := p.Version(); version != t.version {
		t.version, t.agreed, t.following = version, 0, true
		for t.agreed < min(len(moves), len(t.trail)) && moves[t.agreed] == t.trail[t.agreed] {
			t.agreed++
		}
		if len(t.trail)-t.agreed > longestBack {
			t.jump(p)
			t.glitter(t.place())
			v.play(t, "undo")
		}
	}
	waiting := len(t.trail) + len(moves) - 2*t.agreed
	t.nudge = max(t.nudge-1, 0)
	t.left -= (1 + hurry*float32(waiting)) / stepTicks
	for ; t.left <= 0; waiting-- {
		v.arrive(t)
		if waiting == 0 {
			t.left = 0
			v.rest(t, p)
			return
		}
		v.setOff(t, moves)
	}
}

func (v *view) setOff(t *seat, moves board.Moves) {
	sound, from := "step", t.shown.Player
	if t.backwards = len(t.trail) > t.agreed; t.backwards {
		t.move, t.trail, sound = t.trail[len(t.trail)-1], t.trail[:len(t.trail)-1], "undo"
		if t.shown.Undo(t.move); t.move.IsPush() {
			t.sliding = from
		}
	} else {
		t.move, t.trail = moves[t.agreed], append(t.trail, moves[t.agreed])
		t.agreed++
		if t.shown.Step(t.move.Dir()); t.move.IsPush() {
			t.sliding, sound = t.shown.Board.Next(t.shown.Player, t.move.Dir()), "push"
			feet := middle(t.shown.Board, from).Plus(effects.Pt(0, side/3))
			t.layer.Spray(effects.Particle{
				Frames: t.layer.Art.Chip, At: feet, Ticks: 12, Drag: effects.DebrisDrag,
				Tint: canvas.Clay[4], Fades: true,
			}, 3, 0.8)
		}
	}
	t.left, t.idle, t.nudge = t.left+1, 0, 0
	if v.now >= t.soundAt {
		t.soundAt = v.now + stepTicks/2
		v.play(t, sound)
	}
}

func (v *view) arrive(t *seat) {
	if b := t.shown.Board; b.Goal(t.sliding) && !t.backwards {
		t.glitter(middle(b, t.sliding))
		v.play(t, "home")
	}
	t.sliding = nowhere
}

func (v *view) rest(t *seat, p *sokoban.Player) {
	if t.idle++; t.idle == 1 {
		if jammed := len(p.Stuck()); v.warns && jammed > t.jammed {
			v.play(t, "stuck")
		}
		t.jammed = len(p.Stuck())
	}
	// A win runs through the crates one by one.
	if boxes := t.shown.Boxes(); p.Solved() && t.idle%4 == 0 && t.idle/4 <= min(len(boxes), 30) {
		t.glitter(middle(t.shown.Board, boxes[t.idle/4-1]))
	}
}

func (t *seat) glitter(at point) {
	t.layer.Spray(effects.Particle{
		Frames: t.layer.Art.Spark[:1], At: at, Ticks: 18, Drag: effects.DebrisDrag, Tint: canvas.Gold[3], Fades: true,
	}, 10, 2)
}

// lag is how far the keeper, and any crate that it moves, still are from their squares.
func (k *keeper) lag() point {
	if k.backwards {
		return stride(k.move.Dir()).Times(k.left)
	}
	return stride(k.move.Dir()).Times(-k.left)
}

func (k *keeper) place() point { return middle(k.shown.Board, k.shown.Player).Plus(k.lag()) }

// pose is the keeper's picture, and how far it is drawn from its place.
func (k *keeper) pose(frames canvas.Frames, p *sokoban.Player) (_ canvas.Sprite, shift point) {
	way, frame, foot := p.Facing, standing, len(k.trail)%2
	if k.idle == 0 && k.left > 0 {
		way = k.move.Dir()
	}
	switch {
	case k.nudge > 0:
		frame, shift = pushing, stride(way).Times(0.012*float32(k.nudge))
	case k.idle < stepTicks && k.move.IsPush():
		frame, shift = pushing+foot, stride(way).Times(0.08)
	case k.left > 0.3:
		frame = walking + foot
	case p.Solved() && k.idle > 0:
		hop, _ := effects.Turn(float32(k.idle) / 36)
		return frames[cheering], effects.Pt(0, -6*max(hop, -hop))
	case p.Out:
		return frames[dozing], shift
	case k.idle > restTicks:
		if fidget := fidgets[(k.idle-restTicks)%fidgetTicks/beatTicks]; fidget != standing {
			return frames[fidget], shift
		}
		way = board.Down
	}
	sprite := frames[firstFrames[way]+frame]
	if way == board.Left {
		sprite = sprite.Flipped()
	}
	return sprite, shift
}
