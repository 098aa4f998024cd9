package api

import "strconv"

// The limits of shared replays.
const (
	MaxSharedBytes = 512 << 10
	MaxSharedEach  = 50
	SharedDays     = 30 // that one is kept, as any unranked replay is
)

// ReplayPages, and then a stored replay's id, after the server's address leads to its page.
const ReplayPages = "replays/"

// ReplayPage is the address of a stored replay's page, relative to the server. Tick 0 is no moment in particular.
func ReplayPage(id string, tick int) string { return ReplayPages + id + moment("?", tick) }

// ReplayPlay, after the game's address, opens a stored replay in the theatre at a tick.
func ReplayPlay(id string, tick int) string { return ReplayFragment + id + moment("&", tick) }

func moment(joint string, tick int) string {
	if tick == 0 {
		return ""
	}
	return joint + "tick=" + strconv.Itoa(tick)
}

// SharedReplay is one that a player sent for others to watch.
type SharedReplay struct {
	ID      string `json:"id"`
	Page    string `json:"page"` // its address
	Game    string `json:"game"`
	Ticks   int    `json:"ticks"`
	Time    int64  `json:"time"`    // when it was last sent, in Unix seconds
	Expires int64  `json:"expires"` // likewise
}

// SharedReplays are a player's, the latest first.
type SharedReplays struct {
	Replays []SharedReplay `json:"replays"`
}

// The calls.
var (
	ShareReplay  = Declare[File, SharedReplay](Route{Method: Post, Path: "api/replays", MaxBytes: MaxSharedBytes})
	ListShared   = Declare[None, SharedReplays](Route{Method: Get, Path: "api/replays"})
	RemoveShared = Declare[ReplayName, None](Route{Method: Post, Path: "api/replays/{id}/remove"})
)

// The refusals.
var (
	ErrOthersReplay = Refusal(403, "others-replay",
		"Only the player who shared a replay can remove it.", "只有分享者才能删除录像。")
	ErrReplayQuota = Refusal(409, "replay-quota",
		"You have shared as many replays as one player may. Remove one first.", "你分享的录像已达上限，请先删除一个。")
	ErrSharingFast = Refusal(429, "sharing-fast",
		"You have shared a lot just now. Try again in a minute.", "分享得太频繁了，请一分钟后再试。")
)
