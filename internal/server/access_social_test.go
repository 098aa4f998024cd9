package server_test

import (
	"gamebox/internal/api"
	"gamebox/internal/server/servertest"
)

var forFriends = outcomes{api.ErrSignedOut, api.ErrNotFriends, api.ErrNotFriends, api.ErrBanned}

func theOwner(s scene) api.Named { return api.Named{Name: s.owner.Name} }

// askedByOwner has the owner ask the caller, which fails where the owner blocks them.
func askedByOwner(s scene) api.Named {
	_, _ = servertest.Do(s.owner, api.Befriend, api.Named{Name: s.caller.Name})
	return theOwner(s)
}

// saying is the row of a message on the live socket, which is accepted if a notice of some kind answers it.
func saying(name string, message any, answer string) access {
	return access{"live " + name, func(s scene) *api.Error {
		w := s.caller.Dial()
		defer w.Close()
		if w.Say(api.Hello{Token: s.caller.Token}); message != nil {
			if notice, _ := w.Next(); notice.Kind != string(api.Welcome) {
				refusal, _ := api.Goodbye.In(notice)
				return &refusal
			}
			w.Say(message)
		}
		notice, _ := w.Next()
		if refusal, _ := api.Goodbye.In(notice); notice.Kind != answer {
			return &refusal
		}
		return nil
	}, forAnyone}
}

var socialAccess = []access{
	calling(api.Friends, forPlayers, nothing),
	calling(api.Befriend, forPlayers, theOwner), // a blocked player's only seems to be sent
	calling(api.Accept, outcomes{api.ErrSignedOut, nil, api.ErrNoRequest, api.ErrBanned}, askedByOwner),
	calling(api.Accept, outcomes{api.ErrSignedOut, api.ErrNoRequest, api.ErrNoRequest, api.ErrBanned}, theOwner),
	calling(api.Decline, outcomes{api.ErrSignedOut, nil, api.ErrNoRequest, api.ErrBanned}, askedByOwner),
	calling(api.Withdraw, forPlayers, func(s scene) api.Named {
		_, _ = servertest.Do(s.caller, api.Befriend, theOwner(s))
		return theOwner(s)
	}),
	calling(api.Unfriend, forFriends, theOwner),
	calling(api.Block, forPlayers, theOwner),
	calling(api.Unblock, forPlayers, theOwner),
	calling(api.Lobby, forAnyone, nothing),
	calling(api.SayInLobby, forAnyone, func(scene) api.Saying { return api.Saying{Text: "hello", Nick: "Otter"} }),
	calling(api.Messages, forFriends, theOwner),
	calling(api.SendMessage, forFriends, func(s scene) api.Message {
		return api.Message{Name: s.owner.Name, Text: "hi"}
	}),
	calling(api.MarkRead, forFriends, func(s scene) api.Reading { return api.Reading{Name: s.owner.Name, Through: 1} }),
	saying("hello", nil, string(api.Welcome)),
	saying("attention", api.Attention{Lobby: true}, string(api.LobbyChanged)),
	saying("empty", []byte{}, string(api.Alive)),
}
