package replay

import (
	"errors"
	"fmt"
	"slices"

	"gamebox/internal/sim"
	"gamebox/internal/wire"
)

// A match that is saved again and again is in parts, each wrapped as a file is, and only the last part changes:
//
//	the setup
//	any number of pages, each a length in ticks and pageChanges changes of input
//	the rest of the replay, with the changes that fill no page
const pageChanges = 1024

// pages are the parts that no longer change, the setup first.
type pages [][]byte

func (p *pages) split(r *Replay) [][]byte {
	if len(*p) == 0 {
		*p = append(*p, encode(func(c *wire.Codec) { c.Setup(&r.Setup) }))
	}
	rest := *r
	rest.Log.Changes = r.Log.Changes[(len(*p)-1)*pageChanges:]
	for ; len(rest.Log.Changes) >= pageChanges; rest.Log.Changes = rest.Log.Changes[pageChanges:] {
		page := Log{Ticks: r.Log.Ticks, Changes: rest.Log.Changes[:pageChanges]}
		*p = append(*p, encode(func(c *wire.Codec) { page.codePage(c, r.Setup.Seats) }))
	}
	return append(slices.Clone(*p), encode(rest.codePlay))
}

func (p *pages) cut(changes int) { *p = (*p)[:min(len(*p), 1+changes/pageChanges)] }

func (l *Log) codePage(c *wire.Codec, seats int) {
	wire.Int(c, &l.Ticks, 0, sim.MaxTicks)
	l.codeChanges(c, seats)
}

// Parts is the match up to this tick, for Join. It costs only what was played since the last call.
func (t *Timeline) Parts() [][]byte {
	r := t.Replay()
	t.pages.cut(len(r.Log.Changes))
	return t.pages.split(r)
}

// Parts is the match, for Join.
func (r *Replay) Parts() [][]byte { return new(pages).split(r) }

// Join reads a match from its parts. It checks the form, not the match.
func Join(parts [][]byte) (*Replay, error) {
	if len(parts) < 2 {
		return nil, errors.New("parts of it are missing")
	}
	r, last := new(Replay), len(parts)-1
	var changes []Change
	for i, part := range parts {
		var log Log
		err := decode(part, maxBodyBytes, func(c *wire.Codec) {
			switch i {
			case 0:
				c.Setup(&r.Setup)
			case last:
				r.codePlay(c)
				log = r.Log
			default:
				log.codePage(c, r.Setup.Seats)
			}
		})
		if n := len(changes); err == nil && n > 0 && len(log.Changes) > 0 && !changes[n-1].precedes(log.Changes[0]) {
			err = errors.New("its inputs are out of order")
		}
		if err != nil {
			return nil, fmt.Errorf("part %d: %w", i+1, err)
		}
		changes = append(changes, log.Changes...)
	}
	whole := Log{Changes: changes}
	if r.Log = whole.Until(r.Log.Ticks); len(r.Log.Changes) < len(changes) {
		return nil, fmt.Errorf("tick %d: it has inputs after its end", r.Log.Ticks)
	}
	return r, nil
}

func (c Change) precedes(next Change) bool {
	return c.Tick < next.Tick || c.Tick == next.Tick && c.Seat < next.Seat
}
