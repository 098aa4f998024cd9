package view

import (
	"gamebox/internal/canvas"
	"gamebox/internal/effects"
	"gamebox/internal/games/thunder"
	"gamebox/internal/sim"
)

// bossBar is the boss's name, its health in a length for each attack, and the attack's name and time.
func (p *painter) bossBar(field canvas.Rect) {
	s, boss := p.state, p.state.Boss()
	if boss == nil || s.Fight.Step >= thunder.Falling {
		return
	}
	fight, r := &s.Fight, field.Inset(4, 3)
	bar, words := r.CutTop(8), r.CutTop(line)
	whole := float32(fight.Attacks - fight.Attack - 1)
	health := whole + 1
	switch fight.Step {
	case thunder.Arriving:
		health *= float32(fight.Ticks) / float32(s.Rules.Boss.ArriveTicks)
	case thunder.Attacking:
		health = whole + float32(boss.Health)/float32(max(boss.MaxHealth, 1))
		p.attackClock(words)
	}
	bar = bar.Center(effects.Floor(bar.W/float32(fight.Attacks))*float32(fight.Attacks), bar.H)
	for i := range fight.Attacks {
		ramp := canvas.Red[2:]
		if float32(i) == whole {
			ramp = canvas.Gold[1:]
		}
		p.gauge(cell(bar, int(i), int(fight.Attacks), int(fight.Attacks)), health-float32(i), ramp)
	}
	style := effects.Outlined(canvas.White, 1)
	style.Align = canvas.Left
	p.Text(p.Say(boss.Kind.Title()), words.X, words.Y, style)
}

func (p *painter) attackClock(r canvas.Rect) {
	const hurrySeconds, clockWidth, nameWidth = 5, 26, 70
	attack, style := p.state.Attack(), effects.Outlined(gold, 1)
	style.Align = canvas.Right
	// The name is gold for as long as the attack's bonus can be earned.
	if p.state.Fight.Spoiled {
		style.Color = dim
	}
	p.Text(p.Wrap(p.Say(attack.Name), r.W-clockWidth-nameWidth, 1)[0], r.Right()-clockWidth, r.Y, style)
	seconds := (max(int(attack.Stay-p.state.Fight.Ticks), 0) + sim.TicksPerSecond - 1) / sim.TicksPerSecond
	if style.Color = canvas.White; seconds <= hurrySeconds {
		style.Color = canvas.Red[3]
	}
	p.Number("", seconds, r.Right(), r.Y, style)
}
