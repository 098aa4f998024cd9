package protocol

import (
	"bytes"
	"errors"
	"reflect"
	"strings"
	"testing"
	"time"

	"gamebox/internal/locale"
	"gamebox/internal/replay"
	"gamebox/internal/sim"
)

var (
	someInput    = sim.Input{Held: sim.Held{Buttons: sim.C, X: -3, Y: 4}, Command: sim.Command{Kind: 2, A: 5, B: -6}}
	someSettings = Settings{
		Name: "客厅", Public: true, Game: "g", Mode: "m", Difficulty: sim.Hard, Stage: 7, Casual: true,
	}
	someResult = sim.Result{{Team: 1, Place: 2, Score: 300, TieBreak: -4}}

	clientSamples = []Message{
		&Hello{1, "g:1"}, &Pong{time.Hour, time.Microsecond}, &Nothing{}, &ListRooms{},
		&Enter{"code", 2, "g", "nick", "key", "tab", true, true},
		&Leave{}, &Configure{someSettings}, &Levels{"file", "text"},
		&SetBot{3, true, sim.Easy}, &Sit{2}, &Ready{true, true}, &Rename{"nick"}, &Kick{4}, &Stop{},
		&Say{"你好", Phrases}, &SignIn{"token"},
		&Press{1, 7, 2, sim.MaxTicks, someInput}, &Desync{60}, &Regroup{},
	}
	serverSamples = []Message{
		&Refusal{BadSetup, "why"}, &Welcome{[]Address{{"url", "eth0"}}}, &Ping{-time.Second, time.Millisecond},
		&RoomList{[]Listing{{1, "name", "g", 2, 3, true}}}, &Entered{1, "key"},
		&Room{
			someSettings, "code", 1, []Member{{1, "nick", true, true, 30, true, 2, 1500}}, []Seat{{1, true, sim.Hard}},
			true, true, true, []RatingChange{{1, 1500, 1662}}, true, true,
		},
		&Preview{"file", 2, sim.Level{Title: locale.Text{"a", "b"}, Text: "text"}},
		&Chat{Stopped, "nick", "text", true, 1, true}, &SignedIn{"name", true}, &SeekAgain{},
		&Begin{1, 2, 3, time.Minute, someReplay(), []Accepted{{1, 2, someInput, true}}},
		&Accepted{3, 4, someInput, true}, &Declined{2}, &Confirm{9}, &Check{60, 1<<64 - 1},
		&Handover{replay.Handover{Tick: 1, Seat: 2, Controller: replay.Bot, Name: "hard"}},
		&End{Check{1, 2}, someResult},
	}
	ends = []struct {
		read          func([]byte, func(Message) error) error
		reads, others []Message
	}{{ReadFromClient, clientSamples, serverSamples}, {ReadFromServer, serverSamples, clientSamples}}
)

func someReplay() *replay.Replay {
	r := &replay.Replay{Result: someResult, Setup: sim.Setup{
		Game: "g", Seats: 1, Rules: sim.Rules{"speed": 2}, Levels: []string{"level"}, FirstStage: 1,
	}}
	r.Log.Append([]sim.Input{someInput})
	return r
}

func ignore(Message) error { return nil }

func TestEveryMessageSurvivesTheWire(t *testing.T) {
	seen := map[kind]bool{}
	for _, end := range ends {
		count := 0
		// Twice, since a reader reuses its messages.
		err := end.read(Append(Append(nil, end.reads...), end.reads...), func(got Message) error {
			if want := end.reads[count%len(end.reads)]; !reflect.DeepEqual(got, want) {
				t.Errorf("%#v came back as %#v", want, got)
			}
			seen[got.kind()], count = true, count+1
			return nil
		})
		if err != nil || count != 2*len(end.reads) {
			t.Errorf("read %d messages: %v", count, err)
		}
	}
	if len(seen) != int(kinds) {
		t.Errorf("there are samples of %d kinds out of %d", len(seen), kinds)
	}
}

func TestHelloAndRefusalNeverChange(t *testing.T) {
	if got := Append(nil, &Hello{1, "a"}, &Refusal{Mismatch, "b"}); string(got) != "\x00\x01\x01a\x01\x01\x01b" {
		t.Errorf("%q", got)
	}
}

func TestReadersRefuseWhatIsCutShortOrNotForThem(t *testing.T) {
	for _, end := range ends {
		for _, m := range end.others {
			if end.read(Append(nil, m), ignore) == nil {
				t.Errorf("the wrong end read %T", m)
			}
		}
		for _, m := range end.reads {
			for frame := Append(nil, m); len(frame) > 1; {
				if frame = frame[:len(frame)-1]; end.read(frame, ignore) == nil {
					t.Errorf("%d bytes passed for a whole %T", len(frame), m)
				}
			}
		}
	}
}

func TestReadersRefuseValuesOutOfRange(t *testing.T) {
	for _, m := range []Message{
		&Press{Seat: sim.MaxSeats}, &Press{Tick: -1}, &Sit{MaxOwnSeats + 1}, &Configure{}, &SetBot{Skill: 3},
		&Say{Text: "\xff"}, &Say{Text: strings.Repeat("a", maxTextBytes+1)}, &Say{Phrase: Phrases + 1},
		&Levels{Text: strings.Repeat("a", MaxLevelBytes+1)},
	} {
		if ReadFromClient(Append(nil, m), ignore) == nil {
			t.Errorf("%.60v was read", m)
		}
	}
}

func TestAFailingHandlerEndsTheFrame(t *testing.T) {
	failure, calls := errors.New("no"), 0
	err := ReadFromClient(Append(nil, clientSamples...), func(Message) error {
		calls++
		return failure
	})
	if !errors.Is(err, failure) || calls != 1 {
		t.Errorf("%v after %d calls", err, calls)
	}
}

func FuzzReaders(f *testing.F) {
	for _, end := range ends {
		for _, m := range end.reads {
			f.Add(Append(nil, m))
		}
	}
	f.Fuzz(func(t *testing.T, frame []byte) {
		for _, end := range ends {
			_ = end.read(frame, func(m Message) error {
				written := Append(nil, m)
				var again []byte
				err := end.read(written, func(m Message) error {
					again = Append(again, m)
					return nil
				})
				if err != nil || !bytes.Equal(written, again) {
					t.Errorf("%#v does not survive being written: %v", m, err)
				}
				return nil
			})
		}
	})
}
