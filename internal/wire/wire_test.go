package wire

import (
	"bytes"
	"math"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"gamebox/internal/sim"
)

// message holds one of everything.
type message struct {
	Setup  sim.Setup
	Input  sim.Input
	Result sim.Result
	On     bool
}

func (m *message) code(c *Codec) {
	c.Setup(&m.Setup)
	c.Input(&m.Input)
	c.Result(&m.Result)
	c.Bool(&m.On)
}

func (m *message) encode() []byte {
	c := Writer(nil)
	m.code(&c)
	return c.Bytes()
}

func decode(data []byte) (message, error) {
	var m message
	c := Reader(data)
	m.code(&c)
	return m, c.Finish()
}

var sample = message{
	Setup: sim.Setup{
		Game: "toy", Mode: "坦克", Difficulty: sim.Hard, Seed: math.MaxUint64, Seats: 2, FirstStage: 300,
		Rules: sim.Rules{"a": math.MinInt32, "b": math.MaxInt32, "c": 0}, Levels: []string{"one", ""},
	},
	Input:  sim.Input{Held: sim.Held{Buttons: sim.C, X: -1}, Command: sim.Command{Kind: 255, B: math.MinInt16}},
	Result: sim.Result{{Place: 1, Score: 4200, TieBreak: -9}, {Team: 1, Place: 2}},
	On:     true,
}

func TestAMessageComesBackAsItWent(t *testing.T) {
	if got, err := decode(sample.encode()); err != nil || !reflect.DeepEqual(got, sample) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestAnyInputComesBackAsItWent(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		sent, got := rapid.Make[sim.Input]().Draw(t, "sent"), rapid.Make[sim.Input]().Draw(t, "overwritten")
		sent.Buttons &= sim.C<<1 - 1
		w := Writer(nil)
		w.Input(&sent)
		r := Reader(w.Bytes())
		if r.Input(&got); r.Finish() != nil || got != sent {
			t.Fatalf("got %+v, %v", got, r.Finish())
		}
	})
}

// Stored replays depend on these bytes.
func TestTheLayoutIsFixed(t *testing.T) {
	c := Writer(nil)
	Int(&c, new(300), 0, 1000)
	Int(&c, new(-2), -5, 5)
	c.String(new("hi"), 9)
	c.Input(&sim.Input{Held: sim.Held{Buttons: sim.Up | sim.A}})
	c.Rules(&sim.Rules{"b": 1, "a": 2})
	if want := []byte("\xac\x02\x03\x02hi\x22\x02\x01a\x04\x01b\x02"); !bytes.Equal(c.Bytes(), want) {
		t.Errorf("got %q, want %q", c.Bytes(), want)
	}
}

func TestEveryTruncationIsRefused(t *testing.T) {
	data := sample.encode()
	for size := range data {
		if _, err := decode(data[:size]); err == nil || !strings.Contains(err.Error(), "ends too soon") {
			t.Errorf("the first %d bytes gave %v", size, err)
		}
	}
}

func TestAFaultNamesItsPlaceAndCause(t *testing.T) {
	number := func(c *Codec) { Int(c, new(int), 1, 9) }
	text := func(c *Codec) { c.String(new(string), 3) }
	list := func(c *Codec) { List(c, new([]bool), math.MaxInt32, (*Codec).Bool) }
	for _, c := range []struct {
		data string
		read func(*Codec)
		want string
	}{
		{"\x0a", number, "byte 1: 10 is not from 1 to 9"},
		{"\x01\x00", number, "byte 1: there is more after the end"},
		{strings.Repeat("\xff", 11), number, "byte 0: a number is too long"},
		{strings.Repeat("\xff", 9) + "\x01", text, "byte 10: -1 is not from 0 to 3"},
		{"\x04four", text, "byte 1: 4 is not from 0 to 3"},
		{"\x01\xff", text, "byte 1: text is not UTF-8"},
		{"\xff\xff\xff\x7f\x01", list, "byte 4: it ends too soon"},
		{"\x02\x02\x03", list, "byte 2: 2 is not from 0 to 1"},
	} {
		reader := Reader([]byte(c.data))
		c.read(&reader)
		if err := reader.Finish(); err == nil || err.Error() != c.want {
			t.Errorf("%q gave %v, want %s", c.data, err, c.want)
		}
	}
}

func FuzzReader(f *testing.F) {
	f.Add(sample.encode())
	f.Fuzz(func(t *testing.T, data []byte) {
		first, err := decode(data)
		if err != nil {
			return
		}
		if second, err := decode(first.encode()); err != nil || !reflect.DeepEqual(first, second) {
			t.Fatalf("%+v came back as %+v, %v", first, second, err)
		}
	})
}
