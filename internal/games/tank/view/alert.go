package view

import (
	"gamebox/internal/canvas"
	"gamebox/internal/effects"
	"gamebox/internal/games/tank"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

const alertTicks, alertArrivalTicks = 180, 10

// alertTexts words each event that turns the battle against the players.
var alertTexts = map[sim.EventKind]locale.Text{
	tank.EnemiesArmoured: locale.T("Enemies armoured!", "敌军披上重甲！"),
	tank.EnemiesArmed:    locale.T("Enemies break steel!", "敌军能击穿钢墙！"),
	tank.PlayersFrozen:   locale.T("You are frozen!", "我方被冻结！"),
	tank.PlayersBombed:   locale.T("Enemy grenade!", "敌军引爆手雷！"),
	tank.RingRemoved:     locale.T("Base wall gone!", "基地围墙被拆！"),
	tank.EnemyTookGun:    locale.T("Enemy has the gun!", "敌军抢到手枪！"),
	tank.EnemyTookBoat:   locale.T("Enemy has a boat!", "敌军抢到船！"),
	tank.SuddenDeath:     locale.T("Sudden death: one hit wins!", "加时赛：一炮定胜负！"),
}

// alert is the latest bad news.
type alert struct {
	text      locale.Text
	picture   canvas.Sprite
	ticksLeft int
}

// raise announces an event, if it is bad news: in the HUD, and in small letters where it happened.
func (e *passing) raise(event sim.Event) {
	text, bad := alertTexts[event.Kind]
	if !bad {
		return
	}
	e.alert = alert{text, e.art.items[tank.Clock], alertTicks}
	if event.Kind != tank.SuddenDeath {
		e.alert.picture = e.art.items[event.Value]
	}
	at := pointAt(event.X, event.Y)
	e.Throw(e.art.Ember, at, point{}, 10, 2)
	e.Float(effects.Label{At: at, Text: text, Color: canvas.Red[4]})
	e.Shake(10)
}

// alertCard covers the stage's card, never the field, whose frame glows red to draw the eye.
func (p *painter) alertCard(l *layout) {
	a, r := &p.effects.alert, l.stage
	if a.ticksLeft == 0 || !p.state.Phase.InBattle() {
		return
	}
	if l.summary.W > 0 {
		r = l.summary
	}
	color := canvas.Red[2]
	if p.Flash(a.ticksLeft / 2) {
		color = canvas.Red[3]
	}
	p.Panel(p.art.bezel, l.field.Inset(-bezelWidth, -bezelWidth), bezelWidth, color)

	inside := p.card(r)
	defer p.Restore(p.Save())
	p.Clip(inside)
	p.Move(canvas.Round(effects.Arrival(alertTicks-a.ticksLeft, alertArrivalTicks)*inside.W), 0)
	p.Fill(inside, canvas.Red[1])
	if stripe := p.art.hazard.H; inside.H >= 2*(stripe+lineHeight) {
		p.Tile(p.art.hazard, inside.CutTop(stripe), color)
		p.Tile(p.art.hazard, inside.CutBottom(stripe), color)
	}
	text, inside := p.Say(a.text), inside.Inset(2, 0)
	switch {
	case inside.W >= largeWidth:
		inside = inside.Center(min(inside.W, p.Font.Width(text)+tankSize+3*gap), inside.H)
		p.Stretch(a.picture, inside.CutLeft(tankSize+gap).Center(tankSize, tankSize), white)
	case inside.H >= tankSize+2*lineHeight:
		inside = inside.Center(inside.W, tankSize+2*lineHeight)
		p.Stretch(a.picture, inside.CutTop(tankSize).Center(tankSize, tankSize), white)
	}
	p.Paragraph(text, inside, white)
}
