package room

import (
	"strings"
	"testing"

	"gamebox/internal/protocol"
	"gamebox/internal/sim"
)

func stoppingTheNodeOfAPlayersSocketPausesTheMatch(t *testing.T) {
	f := newFarm(t, true)
	a, b := f.node(), f.node()
	ann, bob := f.duel(a, b)
	b.dead = true
	b.HandOver() // it leaves the bus only later
	bob.line.Close()
	f.until("the player to be missed", func() bool { return ann.Room.Paused || ann.Member(bob.Me).Away })
	f.expect(ann.Room.Paused, "a pause")
	f.reaches[bob] = a
	f.playsOn(ann, bob)
}

func aKickThatDiesWithItsNodeCostsNobodyTheRoom(t *testing.T) {
	f := newFarm(t, false)
	a := f.node()
	ann := f.enter(f.at(a, "ann", false), protocol.Enter{Game: race.ID})
	bob := f.enter(f.at(a, "bob", false), protocol.Enter{Code: ann.Room.Code})
	f.journalled(a, ann)
	r := a.find(wanted{Code: ann.Room.Code})
	f.until("both", func() bool { return len(ann.Room.Members) == 2 })
	r.keeping.turn.Lock()
	ann.Send(&protocol.Kick{Member: bob.Me})
	f.until("a kick", func() bool { return len(ann.Room.Members) == 1 })
	a.bus.Conn.Close()
	r.keeping.turn.Unlock()
	a.stop()

	a = f.node()
	f.reaches[ann] = a
	f.until("an answer", func() bool { return ann.Failure != nil || len(ann.Room.Members) == 2 })
	f.expect(ann.Failure == nil, "the host to be back: %v", ann.Failure)
}

func aRebuiltRoomLearnsWhatBecameOfItsResult(t *testing.T) {
	f := newFarm(t, false)
	a := f.node()
	ann, bob := f.duel(a, a)
	f.databaseAway(true)
	bob.holds[0] = sim.B
	f.until("the result to wait", func() bool { return ann.Room.ResultWaits })
	a.stop()
	f.databaseAway(false)
	a = f.node()
	f.expectOneWin(1)
	f.reaches[ann] = a
	f.until("the change to be shown", func() bool { return len(ann.Room.Changes) == 1 && !ann.Room.ResultWaits })
}

func oneRoomCannotFloodTheJournal(t *testing.T) {
	const starts = 30
	f := newFarm(t, false)
	a := f.node()
	ann := f.enter(f.at(a, "ann", false), protocol.Enter{Game: race.ID})
	ann.Send(&protocol.Levels{File: "mine.txt", Text: strings.Repeat("x", protocol.MaxLevelBytes)})
	f.until("the levels", func() bool { return ann.Preview.File != "" })
	r, written := a.find(wanted{Code: ann.Room.Code}), 0
	for range starts {
		r.do(func() {
			r.keeping.reshaped, r.keeping.notBefore = true, 0 // as each match's start does
			if r.keep(a.now()); r.keeping.busy {
				written++
			}
		})
		f.until("an append", func() (done bool) {
			r.do(func() { done = !r.keeping.busy })
			return done
		})
	}
	f.expect(written > 1 && written < starts, "the room to be held back, not written %d times", written)
}
