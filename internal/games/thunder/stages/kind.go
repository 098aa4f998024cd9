package stages

// Kind is a kind of enemy.
type Kind uint8

// The kinds.
const (
	Dart      Kind = iota // a light fighter that comes in files
	Wasp                  // a helicopter
	Drone                 // a spinning orb
	Courier               // a fat, slow cargo plane, which carries the power-ups
	Gunboat               // a patrol boat, for the sea
	Crawler               // a tank, for the desert
	Turret                // a round gun emplacement, for the desert
	Gunship               // a twin-engined heavy fighter
	Satellite             // a gun between two solar panels
	Bomber                // a broad four-engined plane

	Barracuda // stage 1's mid-boss: an armed hydrofoil
	Leviathan // stage 1's boss: a battleship
	Scorpion  // stage 2's mid-boss: a walker with claws and a tail gun
	Foundry   // stage 2's boss: a factory on tracks, with a furnace at its heart
	Nighthawk // stage 3's mid-boss: a stealth flying wing
	Halo      // stage 3's boss: a ring-shaped orbital fortress

	Beacon // what fires a lone pattern; nothing hurts it and it hurts nothing
	Kinds
)

// Class is an enemy's weight.
type Class uint8

// The classes. Touching a Small enemy destroys it.
const (
	Small Class = iota
	Large
	MidBoss
	Boss
)

// Build is what never varies about a kind. Its health and points are rules.
type Build struct {
	Name          string // in a stage's table and in the rules
	Width, Height int32  // in pixels, as drawn; shots hit this box, and ships a smaller one
	Class         Class
	Surface       bool // it sails or drives, and so is drawn under what flies
}

// Builds describes each kind.
var Builds = [Kinds]Build{
	Dart:      {"dart", 24, 24, Small, false},
	Wasp:      {"wasp", 28, 30, Small, false},
	Drone:     {"drone", 24, 24, Small, false},
	Courier:   {"courier", 36, 30, Small, false},
	Gunboat:   {"gunboat", 24, 48, Large, true},
	Crawler:   {"crawler", 30, 34, Large, true},
	Turret:    {"turret", 32, 32, Large, true},
	Gunship:   {"gunship", 52, 44, Large, false},
	Satellite: {"satellite", 56, 32, Large, false},
	Bomber:    {"bomber", 84, 56, Large, false},
	Barracuda: {"barracuda", 72, 96, MidBoss, true},
	Leviathan: {"leviathan", 176, 120, Boss, true},
	Scorpion:  {"scorpion", 104, 88, MidBoss, true},
	Foundry:   {"foundry", 176, 120, Boss, true},
	Nighthawk: {"nighthawk", 128, 64, MidBoss, false},
	Halo:      {"halo", 160, 144, Boss, false},
	Beacon:    {"beacon", 32, 32, Large, false},
}

// IsBoss reports whether the kind fights in phases, as bosses and mid-bosses do.
func (k Kind) IsBoss() bool { return Builds[k].Class >= MidBoss }

// Item is a power-up.
type Item uint8

// The items.
const (
	NoItem Item = iota
	Power       // a stronger weapon
	Bomb
	Repair // health
	Medal  // points
	Items
)

var itemNames = []string{"none", "power", "bomb", "repair", "medal"}

// kindNames are the kinds that a table may use.
var kindNames = func() (names []string) {
	for _, build := range Builds[:Beacon] {
		names = append(names, build.Name)
	}
	return names
}()
