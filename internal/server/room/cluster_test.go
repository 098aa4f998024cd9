package room

import (
	"slices"
	"strings"
	"sync"
	"testing"

	"gamebox/internal/client/online"
	"gamebox/internal/protocol"
	"gamebox/internal/replay"
	"gamebox/internal/sim"
)

// These mostly wait, so they all run at once, whatever the limit on parallel tests.
func TestNodes(t *testing.T) {
	t.Parallel()
	var tests sync.WaitGroup
	for name, test := range map[string]func(*testing.T){
		"any node":    anyNodeListsJoinsWatchesAndPairs,
		"killed":      aMatchOutlivesAKilledNode,
		"restarted":   aSingleNodeRestartsWithItsRoomsAsTheyWere,
		"replaced":    aReplacedRefereeRecordsNothingAndLetsItsClientsGo,
		"no NATS":     whileNATSIsAwayOneNodesMatchEndsAndAnotherPauses,
		"no database": whileTheDatabaseIsAwaySeatsAndResultsAreKept,
		"nobody back": aJournalledEndingIsRecordedThoughNobodyComesBack,
		"idle":        anIdleRoomAppendsNothing,
		"socket's":    stoppingTheNodeOfAPlayersSocketPausesTheMatch,
		"kick":        aKickThatDiesWithItsNodeCostsNobodyTheRoom,
		"ratings":     aRebuiltRoomLearnsWhatBecameOfItsResult,
		"flood":       oneRoomCannotFloodTheJournal,
	} {
		tests.Go(func() { t.Run(name, test) })
	}
	tests.Wait()
}

func (f *farm) expectOneWin(seat int) {
	f.Helper()
	f.until("a result", func() bool { return len(f.recorded()) > 0 })
	m := f.recorded()
	other := func(other Match) bool { return other.ID != m[0].ID || other.Replay.Log.Ticks != m[0].Replay.Log.Ticks }
	f.expect(!slices.ContainsFunc(m, other) && m[0].Rated && m[0].Accounts == [4]int64{1, 2}, "one match: %+v", m)
	f.expect(m[0].Replay.Result.Outcome(seat) == sim.Won, "seat %d to win: %+v", seat, m[0].Replay.Result)
	f.expect(replay.Verify(race, m[0].Replay) == nil, "its replay to verify")
}

func anyNodeListsJoinsWatchesAndPairs(t *testing.T) {
	f := newFarm(t, true)
	a, b := f.node(), f.node()
	ann, bob := f.duel(a, b)
	ann.Send(&protocol.Configure{Settings: func(s protocol.Settings) protocol.Settings {
		public(&s)
		return s
	}(ann.Room.Settings)})
	cat := f.at(b, "cat", false)
	f.until("a listing", func() bool { return len(b.roomList().Rooms) == 1 })
	f.enter(cat, protocol.Enter{Listing: b.roomList().Rooms[0].ID})
	f.until("a spectator", func() bool { return cat.Match != nil && cat.score(1) > 0 })
	place := b.FindPlace(t.Context(), 1)
	f.expect(place.Code == ann.Room.Code && place.Playing, "an account's place: %+v", place)
	f.enter(cat, protocol.Enter{Code: "22222222"}).refused(protocol.NoSuchRoom)
	f.until("the spectator to have left", func() bool { return len(ann.Room.Members) == 2 })

	// Both wait at first, since neither node has yet heard of the other's seeker.
	dan := f.at(a, "dan", false)
	dan.Enter(protocol.Enter{Game: relay.ID, Quick: true})
	cat.Enter(protocol.Enter{Game: relay.ID, Quick: true})
	f.until("a quick match", func() bool { return dan.InRoom() && dan.Room.Code == cat.Room.Code })

	f.club.mu.Lock()
	f.club.faults["bob"] = ErrBanned
	f.club.mu.Unlock()
	b.Recheck(2)
	f.until("a ban", func() bool { return bob.Status == online.Ended })
	bob.refused(protocol.Banned)
	f.expectOneWin(0)
	f.until("the change to be shown", func() bool { return len(ann.Room.Changes) == 1 })
}

func aMatchOutlivesAKilledNode(t *testing.T) {
	f := newFarm(t, true)
	a, b, c := f.node(), f.node(), f.node()
	ann, bob := f.duel(a, b)
	scored := bob.score(0)
	f.journalled(a, ann)
	f.reaches[ann] = c
	a.kill()
	f.until("a countdown", func() bool { return ann.Countdown() > 0 && bob.Countdown() > 0 })
	f.expect(ann.Match.Confirmed() >= scored && bob.Match.Epoch > 0, "the match as it was saved")
	f.playsOn(ann, bob)
	bob.holds[0] = sim.B
	f.expectOneWin(1)
}

func aSingleNodeRestartsWithItsRoomsAsTheyWere(t *testing.T) {
	f := newFarm(t, false)
	a := f.node()
	ann := f.enter(f.at(a, "ann", false), protocol.Enter{Game: race.ID})
	first := ann.Room.Code
	bob, cat := f.enter(f.at(a, "bob", false), protocol.Enter{Code: first}), f.at(a, "cat", false)
	f.enter(cat, protocol.Enter{Code: first})
	long := strings.Repeat("x", 400_000) // several entries of the journal
	ann.Send(&protocol.Levels{File: "mine.txt", Text: "one " + long}, &protocol.Kick{Member: cat.Me},
		&protocol.Say{Text: "hello"})
	f.until("the host's changes", func() bool { return bob.Preview.File != "" && bob.Room.Code != first })
	f.begin(ann, bob)
	was, match := bob.Room, bob.Match

	a.stop()
	a = f.node()
	f.reaches[ann], f.reaches[bob] = a, a
	f.until("a countdown", func() bool { return ann.Countdown() > 0 && bob.Countdown() > 0 })
	f.playsOn(ann, bob)
	f.expect(bob.Match == match && match.Setup().Levels[1] == long, "no tick to be taken back")
	f.expect(bob.Room.Code == was.Code && bob.Room.Settings == was.Settings && bob.Room.Host == was.Host &&
		slices.Equal(bob.Room.Seats, was.Seats) && bob.Preview.Stages == 2 && bob.told(protocol.Said, "ann"),
		"the room %+v, not %+v", was, bob.Room)
	again := f.at(a, "cat", false)
	again.Key = cat.Key
	f.enter(again, protocol.Enter{Code: was.Code}).refused(protocol.Kicked)

	ann.Leave()
	bob.Leave()
	f.until("the room to close", func() bool { return len(a.allRooms()) == 0 })
	a.stop()
	f.enter(f.at(f.node(), "dan", false), protocol.Enter{Code: was.Code}).refused(protocol.NoSuchRoom)
}

func aReplacedRefereeRecordsNothingAndLetsItsClientsGo(t *testing.T) {
	f := newFarm(t, true)
	a, b := f.node(), f.node()
	ann, bob := f.duel(a, a)
	f.journalled(a, ann)
	// The first node learns nothing until it next appends, as if it had been cut off past its lease.
	stale := a.find(wanted{Code: ann.Room.Code})
	stale.keeping.turn.Lock()
	head, err := b.cluster.journal.Head(t.Context(), stale.keeping.key)
	f.expect(err == nil && b.revive(t.Context(), stale.keeping.key, head) == nil, "a takeover: %v", err)
	ann.holds[0] = sim.B
	f.until("an ending that does not count", ann.Match.Finished)
	ann.holds[0] = 0
	stale.keeping.turn.Unlock()

	f.playsOn(ann, bob)
	f.expect(len(a.allRooms()) == 0 && len(f.recorded()) == 0, "the first node to have dropped the room")
	bob.holds[0] = sim.B
	f.expectOneWin(1)
}

func whileNATSIsAwayOneNodesMatchEndsAndAnotherPauses(t *testing.T) {
	f := newFarm(t, true)
	a, b := f.node(), f.node()
	ann, bob := f.duel(a, a)
	cat := f.enter(f.at(a, "cat", false), protocol.Enter{Game: race.ID})
	dan := f.enter(f.at(b, "dan", false), protocol.Enter{Code: cat.Room.Code})
	f.begin(cat, dan)

	f.nats.Stop()
	f.until("both to be told", func() bool { return cat.Room.Paused && dan.Outage == protocol.NodesAway })
	pausedAt := cat.Match.Confirmed()
	f.playsOn(ann, bob)
	ann.holds[0] = sim.B
	f.until("the result to wait", func() bool { return bob.Room.ResultWaits })
	f.expect(cat.Match.Confirmed() == pausedAt && len(f.recorded()) == 0, "a pause, and nothing recorded")
	f.expect(f.enter(f.at(b, "eve", false), protocol.Enter{Game: race.ID}).InRoom(), "a new room")
	f.enter(f.at(b, "fay", false), protocol.Enter{Code: cat.Room.Code}).refused(protocol.NodesAway)
	ann.Leave()
	bob.Leave()

	f.nats.Wipe()
	f.playsOn(cat, dan)
	f.expect(a.find(wanted{Code: cat.Room.Code}) != nil, "the room to stay where it was")
	f.expectOneWin(0)
}

func whileTheDatabaseIsAwaySeatsAndResultsAreKept(t *testing.T) {
	f := newFarm(t, true)
	a, b := f.node(), f.node()
	ann, bob := f.duel(a, a)
	f.databaseAway(true, "ann", "bob", "cat")
	f.reaches[bob] = b
	bob.line.Close()
	f.until("a reconnection", func() bool { return bob.Unsure && bob.Status == online.Connected })
	f.playsOn(ann, bob)
	cat := f.enter(f.at(b, "cat", true), protocol.Enter{Code: ann.Room.Code})
	f.expect(cat.InRoom() && !cat.Member(cat.Me).Registered, "a newcomer to be a guest")
	bob.holds[0] = sim.B
	f.until("the result to wait", func() bool { return ann.Room.ResultWaits })

	f.reaches[ann] = b
	a.kill()
	f.until("the room to move", func() bool { return b.find(wanted{Code: ann.Room.Code}) != nil })
	f.databaseAway(false)
	f.expectOneWin(1)
	f.until("accounts", func() bool { return !bob.Unsure && cat.Member(cat.Me).Registered })
}

func aJournalledEndingIsRecordedThoughNobodyComesBack(t *testing.T) {
	f := newFarm(t, true)
	a, _ := f.node(), f.node()
	ann, bob := f.duel(a, a)
	f.journalled(a, ann)
	r := a.find(wanted{Code: ann.Room.Code})
	r.keeping.turn.Lock()
	bob.Leave()
	ann.Leave()
	f.until("the room to close", func() bool { return !r.do(func() {}) })

	// The node dies between appending the ending and posting the result.
	var d draft
	r.lock(func() { d = r.draft() }, true)
	d.Data = encode(d.code)
	f.expect(a.cluster.journal.Remind(t.Context(), r.keeping.key) == nil &&
		r.keeping.writer.Append(t.Context(), d.Record) == nil, "an append")
	a.bus.Conn.Close()
	r.keeping.turn.Unlock()
	a.stop()
	f.until("a result", func() bool { return len(f.recorded()) == 1 })
}

func anIdleRoomAppendsNothing(t *testing.T) {
	f := newFarm(t, false)
	a := f.node()
	ann := f.enter(f.at(a, "ann", false), protocol.Enter{Game: race.ID})
	f.journalled(a, ann)
	before, _ := a.cluster.journal.Head(t.Context(), digest(ann.Room.Code))
	began := ann.Now()
	f.until("some time", func() bool { return ann.Now()-began > 2*lobbyPingInterval })
	after, err := a.cluster.journal.Head(t.Context(), digest(ann.Room.Code))
	f.expect(err == nil && after == before, "no append: %+v, then %+v (%v)", before, after, err)
}

func FuzzReadRecords(f *testing.F) {
	whole := record{state: asJSON(state{}), levels: "{}", match: &progress{
		setup: &sim.Setup{Seats: 2, FirstStage: 1}, ticks: 9, changes: []replay.Change{{Tick: 3, Seat: 1}},
	}}
	f.Add(encode(whole.code))
	f.Fuzz(func(t *testing.T, data []byte) {
		s, err := readRecords([][]byte{data})
		if err == nil && slices.ContainsFunc(s.match.Log.Changes, func(c replay.Change) bool {
			return int(c.Tick) >= s.match.Log.Ticks
		}) {
			t.Error("an input lies past the end")
		}
	})
}
