package main

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"time"

	"gamebox/internal/api"
	"gamebox/internal/sim"
)

const shortRunTicks = int(shortestMatch/time.Second-1) * sim.TicksPerSecond

// evening is all that a newcomer does: they load the game, register, chat, befriend a regular, play them or a
// guest, and send a run. Some then delete their account.
func (n node) evening(number int, regular string, game *sim.Game, vanish bool) error {
	newcomer, friend, watcher := n.visitor(), n.visitor(), n.visitor()
	defer newcomer.client.CloseIdleConnections()
	defer friend.client.CloseIdleConnections()
	name := fmt.Sprint("newcomer", number)
	err := errors.Join(newcomer.browse("", "gamebox.wasm", "leaderboards", "gallery", "players/"+regular),
		newcomer.arrive(api.Register, name), friend.arrive(api.Login, regular))
	if err != nil {
		return err
	}
	for _, v := range []*visitor{newcomer, friend, watcher} {
		live := v.listen()
		defer live.Close()
		time.Sleep(partyTurn)
		live.Update(api.Attention{Lobby: true, Nick: "Soak"}, func(api.Pushed) {})
	}
	watcher.drop()
	rival := friend
	if rand.N(2) == 0 {
		rival = n.visitor()
	}
	solo := soloGames[number%len(soloGames)]
	var ticket api.Ticket
	return inOrder(
		func() error { return try(newcomer, api.SayInLobby, api.Saying{Text: "Hello from " + name}) },
		func() error { return try(newcomer, api.Befriend, api.Named{Name: regular}) },
		func() error { return try(friend, api.Accept, api.Named{Name: name}) },
		func() error { return try(newcomer, api.SendMessage, api.Message{Name: regular, Text: "A match?"}) },
		func() (err error) {
			ticket, err = do(newcomer, api.StartRun, api.Course{Game: solo.ID})
			return err
		},
		func() error { return holdParty(game, newcomer, rival, watcher, vanish) },
		func() error {
			run, err := playRun(solo, ticket, shortRunTicks)
			if err != nil {
				return err
			}
			return newcomer.upload(run)
		},
		func() error { return try(friend, api.Unfriend, api.Named{Name: name}) },
		func() error { return try(friend, api.Logout, api.Leaving{}) },
		func() error {
			if rand.N(4) > 0 {
				return nil
			}
			return try(newcomer, api.DeleteAccount, api.Proof{Password: password})
		},
	)
}
