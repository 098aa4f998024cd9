package artillery

import "gamebox/internal/locale"

// Character is who a seat plays. Several seats may pick the same one.
type Character uint8

// The characters.
const (
	Fox     Character = iota // an all-rounder, who fires a firework rocket
	Bear                     // tough and slow, whose honey pot digs deep
	Penguin                  // frail, whose frozen fish hits hardest
	Frog                     // nimble, whose melon bursts widest
	Characters
)

// CharacterKeys name the characters' tables in a rules file.
var CharacterKeys = [Characters]string{"fox", "bear", "penguin", "frog"}

// CharacterNames are what players call them.
var CharacterNames = [Characters]locale.Text{
	locale.T("Ember", "小焰"), locale.T("Bruno", "大壮"), locale.T("Pip", "皮皮"), locale.T("Moss", "呱呱"),
}

// Stats are a character's numbers.
type Stats struct {
	Health, Stamina int
	Attack          int // the damage of a direct hit
	Blast, Crater   int // how far its shell hurts and digs, in pixels
}
