package controls

import (
	"slices"
	"strings"

	"gamebox/internal/sim"
)

// Hand is a set of keys: those of someone playing alone, or of one of two who share the keyboard.
type Hand uint8

// The hands.
const (
	Alone Hand = iota
	First
	Second
	Hands = 3
)

// KeyboardPlayers is how many can share the keyboard.
const KeyboardPlayers = 2

// Actions is how many keys a hand has. Action n is the button 1<<n: up, down, left, right, A, B, C.
const Actions = 7

// Bindings holds each hand's keys.
type Bindings [Hands][Actions]Key

// DefaultBindings are the keys until the player changes them.
var DefaultBindings = Bindings{
	Alone:  {"ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Z", "X", "C"},
	First:  {"W", "S", "A", "D", "F", "G", "H"},
	Second: {"ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Comma", "Period", "Slash"},
}

// Spare keys fire too, unless they are bound to something else.
var spares = map[Key]Hand{"Space": First, "Enter": Second, "NumpadEnter": Second}

// Escape always goes back or pauses, so it cannot be bound.
const Escape Key = "Escape"

// lookup finds what a key does, and for which player. Someone alone has every hand's keys.
func (b *Bindings) lookup(key Key, players int) (player int, button sim.Buttons) {
	hand := Alone
	if players > 1 {
		hand = First
	}
	for ; hand < Hands; hand++ {
		if action := slices.Index(b[hand][:], key); action >= 0 {
			return hand.player(players), 1 << action
		}
	}
	if hand, spare := spares[key]; spare {
		return hand.player(players), sim.A
	}
	return 0, 0
}

func (h Hand) player(players int) int {
	if h == Second && players > 1 {
		return 1
	}
	return 0
}

// Bind gives an action a key. Whatever would clash with it gets the action's old key.
func (b *Bindings) Bind(hand Hand, action int, key Key) {
	for other := range b {
		if (Hand(other) == Alone) != (hand == Alone) {
			continue
		}
		if clash := slices.Index(b[other][:], key); clash >= 0 {
			b[other][clash] = b[hand][action]
		}
	}
	b[hand][action] = key
}

// KeysFor lists the keys of a button, the main one first, for one of some players.
func (b *Bindings) KeysFor(button sim.Buttons, player, players int) []Key {
	var keys []Key
	candidates := slices.Concat(b[First][:], b[Second][:], []Key{"Space", "Enter"})
	if players == 1 {
		candidates = slices.Concat(b[Alone][:], []Key{"Space"}, candidates)
	}
	for _, key := range candidates {
		if p, does := b.lookup(key, players); p == player && does == button && !slices.Contains(keys, key) {
			keys = append(keys, key)
		}
	}
	return keys
}

// String is the form in which bindings are stored.
func (b *Bindings) String() string {
	var names []string
	for _, hand := range b {
		for _, key := range hand {
			names = append(names, string(key))
		}
	}
	return strings.Join(names, " ")
}

// ParseBindings is the reverse of String. Anything else gives the defaults.
func ParseBindings(text string) Bindings {
	b, names := DefaultBindings, strings.Fields(text)
	if len(names) == Hands*Actions {
		for i, name := range names {
			b[i/Actions][i%Actions] = Key(name)
		}
	}
	return b
}
