package api

// The limits of scores.
const (
	MaxRunBytes = 2 << 20
	MaxEntries  = 100 // in one answer
)

// The periods of a leaderboard.
const (
	AllTime   = "all"
	ThisWeek  = "week"    // from Monday, 00:00 UTC
	OfFriends = "friends" // the caller and their friends, for all time
)

// ReplayFragment, and then a replay's id, after the game's address makes a link that plays it.
const ReplayFragment = "#replay="

// Course is what a run plays. Only the game is needed: the rest default to its main mode, normal and stage 1.
type Course struct {
	Game       string `json:"game"`
	Mode       string `json:"mode,omitempty"`
	Difficulty string `json:"difficulty,omitempty"`
	Stage      int    `json:"stage,omitempty"`
	Level      int64  `json:"level,omitempty"` // one of the gallery's, which then settles all but the game
	Day        string `json:"day,omitempty"`   // of a daily challenge, which does likewise: a date in UTC, or Today
}

// Ticket allows one ranked run.
type Ticket struct {
	Course
	Ticket  string `json:"ticket"`
	Seed    uint64 `json:"seed"`    // below 2^53, which any JSON reader keeps whole
	Expires int64  `json:"expires"` // in Unix seconds
}

// Ranked is the answer to a run.
type Ranked struct {
	Score    int  `json:"score"`
	Rank     int  `json:"rank"` // of the player's best, which need not be this run
	WeekRank int  `json:"week_rank"`
	Best     bool `json:"best"` // this run is the player's best

	Day string `json:"day,omitempty"` // of a daily challenge, whose board rank is on
}

// BoardQuery asks for part of a leaderboard.
type BoardQuery struct {
	Course
	Period string `json:"period,omitempty"`
	Offset int    `json:"offset,omitempty"`
	Limit  int    `json:"limit,omitempty"`
}

// Board is part of a leaderboard.
type Board struct {
	Entries []Entry `json:"entries"`
	Total   int     `json:"total"`
	Own     *Entry  `json:"own,omitempty"` // the caller's, wherever it stands
}

// Entry is a player's place on a leaderboard.
type Entry struct {
	Rank     int    `json:"rank"`
	Name     string `json:"name"`
	Avatar   int    `json:"avatar"`
	Score    int    `json:"score"`
	TieBreak int    `json:"tie_break"`
	Time     int64  `json:"time"`   // in Unix seconds
	Replay   string `json:"replay"` // the address of the file
	ReplayID string `json:"replay_id"`
}

// ReplayName names a stored replay: its id, with or without the file's extension.
type ReplayName struct {
	ID string `json:"id"`
}

// The calls.
var (
	StartRun    = Declare[Course, Ticket](Route{Method: Post, Path: "api/runs"})
	SendRun     = Declare[File, Ranked](Route{Method: Post, Path: "api/scores", MaxBytes: MaxRunBytes})
	Leaderboard = Declare[BoardQuery, Board](Route{Method: Get, Path: "api/leaderboards/{game}", Who: Anyone})
	GetReplay   = Declare[ReplayName, File](Route{Method: Get, Path: "api/replays/{id}", Who: Anyone})
)

// The refusals.
var (
	ErrNoSuchBoard  = Refusal(404, "no-such-board", "There is no such leaderboard.", "没有这个排行榜。")
	ErrNoSuchReplay = Refusal(404, "no-such-replay",
		"That replay is not on this server. It may have been removed.", "服务器上没有这段录像，可能已被删除。")
	ErrNotRanked = Refusal(400, "not-ranked", "That is not played for rank.", "该玩法不计入排行榜。")

	ErrDamagedRun = Refusal(400, "damaged-run", "The replay cannot be read.", "无法读取录像。")
	ErrAlteredRun = Refusal(422, "altered-run",
		"The replay was altered: it does not play to its result.", "录像已被改动：重算结果与记录不符。")
	ErrUnfinishedRun = Refusal(422, "unfinished-run",
		"The replay is cut short: it stops before the run is over.", "录像不完整：对局尚未结束。")
	ErrBotRun      = Refusal(422, "bot-run", "A run played by a bot does not rank.", "电脑代打的对局不计排名。")
	ErrAssistedRun = Refusal(422, "assisted-run",
		"A run with a hint or a rewind does not rank.", "用过提示或回退的对局不计排名。")
	ErrCustomRules  = Refusal(422, "custom-rules", "A run on custom rules does not rank.", "自定义规则的对局不计排名。")
	ErrCustomLevels = Refusal(422, "custom-levels", "A run on custom levels does not rank.", "自定义关卡的对局不计排名。")
	ErrLongRun      = Refusal(422, "long-run", "The run is too long to verify.", "对局过长，无法验证。")
	ErrNoScore      = Refusal(422, "no-score",
		"The run scored nothing, or did not win its level.", "本局没有得分，或未能过关。")
	ErrHastyRun = Refusal(422, "hasty-run",
		"The run finished faster than real time allows since its ticket.", "对局完成得比实际时间还快。")
	ErrCopiedRun = Refusal(409, "copied-run",
		"The inputs are identical to another player's entry.", "操作与其他玩家的记录完全相同。")

	ErrNoTicket = Refusal(422, "no-ticket",
		"The replay has no ticket from this server.", "录像没有本服务器签发的参赛凭证。")
	ErrOthersTicket  = Refusal(403, "others-ticket", "The replay is another player's.", "这是其他玩家的录像。")
	ErrSpentTicket   = Refusal(409, "spent-ticket", "The ticket was spent on another run.", "参赛凭证已用于另一局。")
	ErrExpiredTicket = Refusal(422, "expired-ticket", "The ticket has expired.", "参赛凭证已过期。")
	ErrWrongTicket   = Refusal(422, "wrong-ticket",
		"The ticket is for another game, mode, difficulty, stage or seed.", "参赛凭证与本局的设置不符。")
)
