package netcode

import (
	"gamebox/internal/protocol"
	"gamebox/internal/replay"
	"gamebox/internal/sim"
)

// bots are the server's own players. They see the match as a client with no lag would: predicted
// up to the clock. On the confirmed state their inputs would reach the clients a deadline late.
type bots struct {
	seats [sim.MaxSeats]sim.Bot
	count int

	state  sim.State // before tick
	tick   int
	inputs row
	stale  bool // an input has come for a tick that state has passed
}

func (b *bots) learn(tick int) { b.stale = b.stale || tick < b.tick }

// GiveToHuman hands a seat to a person.
func (r *Referee) GiveToHuman(seat int, nick string) { r.hand(seat, replay.Human, nick, nil) }

// GiveToBot hands a seat to a bot.
func (r *Referee) GiveToBot(seat int, skill sim.Difficulty) {
	r.hand(seat, replay.Bot, skill.String(), r.game.NewBot(skill, seat, r.setup.Seed+uint64(r.confirmed())))
}

// Idle lets go of whatever a seat holds, for a person who is away and whom no bot may stand in for.
func (r *Referee) Idle(seat int) {
	if !r.ended && r.upcoming.latest(seat, &r.inputs) != (sim.Input{}) {
		r.accept(seat, max(r.tick, r.upcoming.firstOpen(seat, r.confirmed())), sim.Input{}, nil)
	}
}

// Forfeit takes a seat out of the match for good.
func (r *Referee) Forfeit(seat int) {
	if r.ended {
		return
	}
	r.hand(seat, replay.Nobody, "", nil)
	tick := max(r.tick, r.upcoming.firstOpen(seat, r.confirmed()))
	r.accept(seat, tick, sim.Input{Command: sim.Command{Kind: sim.Forfeit}}, nil)
}

func (r *Referee) hand(seat int, controller replay.Controller, name string, bot sim.Bot) {
	if r.ended {
		return
	}
	b := &r.bots
	if b.seats[seat] != nil {
		b.count--
	}
	if b.seats[seat] = bot; bot != nil {
		b.count++
		b.stale = true
	}
	r.recorder.Hand(seat, controller, name)
	handover := protocol.Handover{Handover: replay.Handover{
		Tick: r.confirmed(), Seat: seat, Controller: controller, Name: name,
	}}
	for _, o := range r.watchers {
		o.Post(&handover)
	}
}

func (r *Referee) playBots() {
	b := &r.bots
	if b.count == 0 {
		return
	}
	if b.state == nil {
		b.state = r.recorder.State.Clone()
	}
	if b.stale {
		b.state.CopyFrom(r.recorder.State)
		b.tick, b.inputs, b.stale = r.confirmed(), r.inputs, false
	}
	for ; b.tick <= r.tick; b.tick++ {
		if b.tick == r.tick {
			r.askBots()
		}
		r.upcoming.apply(b.tick, &b.inputs)
		b.state.Step(b.inputs[:r.setup.Seats], nil)
	}
}

func (r *Referee) askBots() {
	for seat, bot := range r.bots.seats {
		// The person who had the seat may have left inputs for ticks still to come.
		if bot == nil || r.upcoming.firstOpen(seat, r.confirmed()) > r.tick {
			continue
		}
		if input := bot.Input(r.bots.state); input != r.upcoming.latest(seat, &r.inputs) {
			r.accept(seat, r.tick, input, nil)
		}
	}
}
