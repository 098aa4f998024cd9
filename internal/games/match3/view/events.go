package view

import (
	"gamebox/internal/canvas"
	"gamebox/internal/effects"
	"gamebox/internal/games/match3"
	"gamebox/internal/games/match3/grid"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

const (
	gravity = 0.2 // on debris, in units a tick a tick

	crowdedTicks = 20 // after a sweep

	bigPoints = 200 // float up at twice the size
)

var (
	shuffleText = locale.T("No moves: shuffle!", "无步可走，重新洗牌！")
	pairText    = locale.T("COMBO!", "组合技！")
)

// praises are shouted at each step of a cascade from the second.
var praises = [...]struct {
	text  locale.Text
	color canvas.Color
}{
	{locale.T("Nice!", "不错！"), canvas.Green[4]},
	{locale.T("Great!", "漂亮！"), canvas.Teal[3]},
	{locale.T("Super!", "厉害！"), canvas.Blue[3]},
	{locale.T("Amazing!", "太棒了！"), canvas.Pink[2]},
	{locale.T("Dazzling!", "精彩绝伦！"), canvas.Gold[2]},
	{locale.T("Unreal!", "不可思议！"), canvas.Red[4]},
}

// show starts the passing effects of an event.
func (v *view) show(s *match3.State, kind sim.EventKind, h match3.Happening) {
	t, a, at := &v.tables[h.Seat], v.art, middle(h.Cell)
	layer, burstTicks := t.effects, int(burstShare*float32(s.Rules.Tile.PopTicks))
	switch kind {
	case match3.SwapFailed:
		t.refused, t.refusedAt = [2]int{int(s.Boards[h.Seat].Tiles[h.Cell].From), h.Cell}, v.now
	case match3.SwapRefused:
		t.refused, t.refusedAt = [2]int{h.Cell, h.Cell}, v.now
	case match3.Matched:
		t.matched, t.matchedAt = h.Kind, v.now
		t.points(h, burstTicks)
		if h.Special != grid.Plain {
			layer.Sparkle(at)
		}
		if h.Cascade > 1 {
			praise := praises[min(h.Cascade-2, len(praises)-1)]
			t.shout = shout{praise.text, praise.color, min(h.Cascade, s.Rules.Points.TopCascade), awayFrom(at), v.now}
		}
	case match3.Swept:
		if t.points(h, burstTicks); h.Kind != grid.NoKind {
			t.matched = h.Kind
		}
		t.sweptAt = v.now
		layer.Shake(shapes[h.Shape].shakeTicks)
		if h.Shape == match3.Blast || h.Shape == match3.BigBlast {
			layer.Emit(effects.Particle{Frames: a.Blast, At: at, Ticks: 24, Zoom: shapes[h.Shape].wave})
		}
		if h.Shape > match3.KindSweep {
			t.shout = shout{text: pairText, color: canvas.Gold[2], down: awayFrom(at), at: v.now}
		}
	case match3.Popped:
		v.burst(h, burstTicks)
	case match3.IceBroke:
		shard := effects.Particle{Frames: a.shard, At: at, Speed: effects.Pt(0, -1.6), Ticks: 20, Gravity: gravity}
		layer.Spray(shard, 7, 2)
	case match3.Shuffled:
		t.shout = shout{text: shuffleText, color: canvas.White, down: 0.5, at: v.now}
	case match3.TimeWon:
		v.timeWonAt = v.now
		if seconds := h.Amount / sim.TicksPerSecond; seconds > 0 {
			at.Y += canvas.LineHeight + gap
			layer.Float(effects.Label{At: at, Form: "+#s", Number: seconds, Color: canvas.Teal[3], Delay: burstTicks})
		}
	case match3.AttackHit:
		layer.Shake(12)
	case match3.CurseLifted:
		layer.Play(a.Smoke, at, 0, 16)
		layer.Throw(a.Chip, at, point{}, 3, 2)
	case match3.MoveCashed:
		layer.Sparkle(at)
		layer.Float(effects.Label{At: at, Number: h.Amount, Color: canvas.Gold[3]})
	}
}

// awayFrom is how far down the board a shout is clear of a place.
func awayFrom(at point) float32 {
	if at.Y < boardSide*3/8 {
		return 0.88
	}
	return 0.12
}

func (t *table) points(h match3.Happening, delayTicks int) {
	if h.Amount == 0 {
		return
	}
	label := effects.Label{At: middle(h.Cell), Form: "+", Number: h.Amount, Delay: delayTicks}
	if h.Amount >= bigPoints {
		label.Zoom, label.Color = 2, canvas.Gold[3]
	}
	t.effects.Float(label)
}

// burst throws a tile's colour about, when its squash is over. A rival's small board gets only the ring.
func (v *view) burst(h match3.Happening, delayTicks int) {
	layer := v.tables[h.Seat].effects
	bit := effects.Particle{
		Frames: v.art.pop, At: middle(h.Cell), Delay: delayTicks, Ticks: 14, Tint: cast[h.Kind].color,
	}
	layer.Emit(bit)
	if v.layout.spots[h.Seat].small {
		return
	}
	// A sweep pops dozens at once, which would push each other's droplets out of the layer.
	count := 5
	if v.now-v.tables[h.Seat].sweptAt < crowdedTicks {
		count = 2
	}
	bit.Frames, bit.Speed, bit.Ticks, bit.Gravity = v.art.droplet, effects.Pt(0, -1.8), 18, gravity
	layer.Spray(bit, count, 2.2)
	bit.Frames, bit.Tint = v.art.twinkle, canvas.Gold[3]
	bit.Speed, bit.Gravity, bit.Drag = point{}, 0, effects.DebrisDrag
	layer.Spray(bit, count/2, 3)
}
