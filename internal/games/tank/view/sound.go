package view

import (
	"gamebox/internal/effects"
	"gamebox/internal/games/tank"
	"gamebox/internal/sim"
)

// eventSounds is each event's score. Where there are two, the second is for an enemy's.
var eventSounds = [...][2]string{
	sim.StageCleared:     {"win"},
	tank.Fired:           {"shot", "enemy-shot"},
	tank.BrickHit:        {"brick"},
	tank.SteelHit:        {"steel"},
	tank.SteelBroken:     {"armour"},
	tank.ShellsCancelled: {"cancel"},
	tank.ArmourHit:       {"armour"},
	tank.ShieldHit:       {"shield"},
	tank.Stunned:         {"stun"},
	tank.TankSpawned:     {"spawn"},
	tank.TankDestroyed:   {"player-down", "enemy-down"},
	tank.BaseDestroyed:   {"base-down"},
	tank.Slid:            {"slide"},
	tank.ItemDropped:     {"item-appear"},
	tank.LifeGained:      {"life"},
	tank.KillCounted:     {"tally"},
	tank.BonusShown:      {"bonus"},

	tank.BoatLost:     {"boat-lost"},
	tank.GunLost:      {"gun-lost"},
	tank.TreesCut:     {"trees"},
	tank.CutterGained: {"cutter"},
	tank.LifeBorrowed: {"borrow"},

	tank.EnemiesArmoured: {"enemy-armour"},
	tank.EnemiesArmed:    {"enemy-star"},
	tank.PlayersFrozen:   {"frozen"},
	tank.PlayersBombed:   {"grenade"},
	tank.RingRemoved:     {"wall-gone"},
	tank.EnemyTookGun:    {"enemy-gun"},
	tank.EnemyTookBoat:   {"enemy-boat"},

	tank.BaseHit:     {"base-hit"},
	tank.SuddenDeath: {"sudden-death"},
}

var jingles = [tank.Finished + 1]string{tank.Curtain: "start", tank.Losing: "loss", tank.Victory: "victory"}

var roundJingles = [...]string{tank.Red: "win", tank.Blue: "win", tank.NoTeam: "drawn"}

func soundOf(event sim.Event) string {
	switch event.Kind {
	case tank.ItemTaken:
		return tank.ItemNames[event.Value]
	case tank.RoundEnded:
		return roundJingles[event.Value]
	case tank.PhaseBegan:
		return jingles[event.Source]
	}
	names := eventSounds[event.Kind]
	if names[1] != "" && event.Source >= tank.FirstEnemy {
		return names[1]
	}
	return names[0]
}

// latestEventTicks is how long to wait for a phase's event, which comes late online and never after a seek.
const latestEventTicks = 30

type speaker struct {
	effects.Speaker
	begun bool
	music string
}

func (k *speaker) update(s *tank.State, events []sim.Event) {
	k.Step()
	// The first curtain falls before the first step, so no event tells of it.
	if !k.begun && s.Phase == tank.Curtain && s.Tick() <= int(s.PhaseTicks) {
		k.Play(jingles[tank.Curtain])
	}
	k.begun = true
	// A phase is sure once its event comes. Stopping the theme sooner would restart it after a rollback.
	sure := s.PhaseTicks > latestEventTicks
	for _, event := range events {
		if name := soundOf(event); name != jingles[tank.Victory] || !s.Versus || s.Leader() != tank.NoTeam {
			k.Play(name)
		}
		sure = sure || event.Kind == tank.PhaseBegan && event.Source == int(s.Phase)
	}
	if sure || s.Over() {
		k.music = ""
	}

	hum := ""
	if s.Phase == tank.Battle || s.Phase == tank.Winning && !s.Versus {
		k.music = "theme"
		if s.Versus {
			k.music = "versus"
		}
		for seat := range s.Seats {
			if t := &s.Tanks[seat]; t.Life == tank.Alive && t.Moving {
				hum = "engine"
			}
		}
	}
	k.Music(k.music)
	k.Hum(hum)
}
