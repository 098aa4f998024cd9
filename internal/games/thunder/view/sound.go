package view

import (
	"gamebox/internal/effects"
	"gamebox/internal/games/thunder"
	"gamebox/internal/games/thunder/stages"
	"gamebox/internal/sim"
)

const (
	// How long to wait for a phase's event, which comes late online and never after a seek.
	latestEventTicks = 30

	// The least time between the sounds of shots landing, which would otherwise buzz.
	hitSoundTicks = 6
)

var (
	eventSounds = map[sim.EventKind]string{
		thunder.SpreadFired: "shot", thunder.Grazed: "graze", thunder.ShipStruck: "hurt", thunder.ShipDown: "ship-down",
		thunder.ShipEntered: "launch", thunder.Bombed: "bomb", thunder.AttackEnded: "blast",
		thunder.AttackBegan: "charge", thunder.Counted: "count",
	}
	itemSounds = [stages.Items]string{
		stages.Power: "power", stages.Bomb: "mend", stages.Repair: "mend", stages.Medal: "medal",
	}
	deathSounds = [...]string{
		stages.Small: "pop", stages.Large: "blast", stages.MidBoss: "boss-down", stages.Boss: "boss-down",
	}
	jingles = [thunder.Finished + 1]string{
		thunder.Ready: "start", thunder.Warning: "warning", thunder.Cleared: "win", thunder.FlyingOut: "launch",
		thunder.Congratulations: "victory", thunder.GameOver: "loss",
	}
	stageTunes = [stages.Sceneries]string{stages.Coast: "theme", stages.Desert: "canyon", stages.Sky: "orbit"}
)

func soundOf(event sim.Event) string {
	switch event.Kind {
	case thunder.ItemTaken:
		return itemSounds[event.Value]
	case thunder.EnemyDestroyed:
		return deathSounds[stages.Builds[event.Value].Class]
	case thunder.PhaseBegan:
		return jingles[event.Source]
	}
	return eventSounds[event.Kind]
}

type speaker struct {
	effects.Speaker
	music     string
	hitsQuiet int // ticks until a hit may sound again
}

func (k *speaker) update(s *thunder.State, events []sim.Event) {
	k.Step()
	k.hitsQuiet--
	// A phase is sure once its event comes. Stopping a tune sooner would restart it after a rollback.
	sure := s.PhaseTicks > latestEventTicks
	for _, event := range events {
		k.Play(soundOf(event))
		sure = sure || event.Kind == thunder.PhaseBegan && event.Source == int(s.Phase)
		if event.Kind == thunder.EnemyHit && k.hitsQuiet <= 0 {
			k.Play("tick")
			k.hitsQuiet = hitSoundTicks
		}
	}
	if tune := tuneOf(s); tune != "" || sure || s.Over() {
		k.music = tune
	}
	k.Music(k.music)
	hum := ""
	for seat := range s.Seats {
		if beaming(s, &s.Ships[seat]) {
			hum = "beam"
		}
	}
	k.Hum(hum)
}

func tuneOf(s *thunder.State) string {
	boss := s.Boss()
	switch {
	case s.Phase != thunder.Battle:
		return ""
	case boss == nil || stages.Builds[boss.Kind].Class != stages.Boss:
		return stageTunes[s.Stage().Scenery]
	case s.Fight.Step == thunder.Falling && s.Fight.Ticks > latestEventTicks:
		return ""
	}
	return "boss"
}
