package server_test

import (
	"slices"
	"testing"

	"gamebox/internal/api"
	"gamebox/internal/games"
	"gamebox/internal/server"
	"gamebox/internal/server/room"
	"gamebox/internal/server/servertest"
)

// The four who try everything. The blocked player is blocked by the owner of whatever a row is about.
var roles = [...]string{"guest", "stranger", "blocked", "banned"}

// outcomes are the refusals that each role meets, or nil.
type outcomes [len(roles)]*api.Error

var (
	forAnyone  = outcomes{nil, nil, nil, api.ErrBanned}
	forPlayers = outcomes{api.ErrSignedOut, nil, nil, api.ErrBanned}
)

// scene is one try: a new caller in some role, and a new owner for them to aim at.
type scene struct {
	*servertest.Server
	t             *testing.T
	caller, owner servertest.Player
}

// access is a row of the table. A socket message has a name and a try of its own; a call's come from calling.
type access struct {
	name string
	try  func(scene) *api.Error
	want outcomes
}

// calling is a call's row. request may first arrange things, as the owner.
func calling[Q, A any](c api.Call[Q, A], want outcomes, request func(scene) Q) access {
	return access{c.String(), func(s scene) *api.Error {
		_, refusal := servertest.Do(s.caller, c, request(s))
		return refusal
	}, want}
}

func nothing(scene) api.None { return api.None{} }

// accessTable has a line for each feature, whose rows are in a file of their own.
func accessTable() []access {
	return slices.Concat(
		accountAccess,
		matchAccess,
		socialAccess,
		scoreAccess,
		galleryAccess,
		sharedReplayAccess,
	)
}

func TestEveryCallHasARowOfWhoMayMakeIt(t *testing.T) {
	for _, route := range api.Routes {
		if !slices.ContainsFunc(accessTable(), func(row access) bool { return row.name == route.String() }) {
			t.Errorf("%v has no row", route)
		}
	}
}

func TestWhoMayDoWhat(t *testing.T) {
	limits := room.Limits{ConnectionsPerAddress: 10000, RoomsPerAddress: 10000}
	s := servertest.Start(t, server.Config{Games: games.All, Limits: limits})
	for _, row := range accessTable() {
		for i, role := range roles {
			t.Run(row.name+" as "+role, func(t *testing.T) {
				if got, want := row.try(newScene(t, s, role)), row.want[i]; got != want && !got.Is(want) {
					t.Errorf("got %v, want %v", got, want)
				}
			})
		}
	}
}

func newScene(t *testing.T, s *servertest.Server, role string) scene {
	sc := scene{Server: s, t: t, caller: s.Guest, owner: s.Register(newName())}
	if role != "guest" {
		sc.caller = s.Register(newName())
	}
	if role == "blocked" {
		servertest.Must(sc.owner, api.Block, api.Named{Name: sc.caller.Name})
	}
	if role == "banned" {
		if err := s.Admin.Ban(t.Context(), sc.caller.Name, true); err != nil {
			t.Fatal(err)
		}
	}
	return sc
}
