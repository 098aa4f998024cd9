package api

// The limits of the gallery.
const (
	MaxTitleRunes   = 40
	MaxLevelBytes   = 64 << 10  // of a published level's text
	MaxLevelLetters = 32_000    // of its code
	MaxProofBytes   = 256 << 10 // of the replay that beats it
	MaxLevelsEach   = 100       // that one player has in the gallery
	MaxLevelsListed = 48        // in one answer
)

// The orders of the gallery.
const (
	Newest    = "newest"
	MostLiked = "liked"
)

// GalleryFragment, and then a level's id, after the game's address makes a link that plays it.
const GalleryFragment = "#gallery="

// Publication is a level on its way to the gallery.
type Publication struct {
	Code   string `json:"code"`
	Title  string `json:"title,omitempty"`  // the level's own, if empty
	Replay []byte `json:"replay,omitempty"` // that beats it, unless it is played only against rivals
}

// Level is one in the gallery.
type Level struct {
	ID     int64  `json:"id"`
	Game   string `json:"game"`
	Mode   string `json:"mode"`
	Title  string `json:"title"`
	Code   string `json:"code"`
	Author string `json:"author"`
	Avatar int    `json:"avatar"`
	Time   int64  `json:"time"` // in Unix seconds
	Likes  int    `json:"likes"`
	Liked  bool   `json:"liked"` // by the caller

	// ReplayID is of the run that it was published with. A level has a leaderboard if it has one.
	ReplayID string `json:"replay_id,omitempty"`
}

// LevelID names a level in the gallery.
type LevelID struct {
	ID int64 `json:"id"`
}

// LevelQuery asks for part of the gallery. The zero value is the newest of every game.
type LevelQuery struct {
	Game   string `json:"game,omitempty"`
	Search string `json:"search,omitempty"` // words of the title, or an author's whole name
	Author string `json:"author,omitempty"`
	Sort   string `json:"sort,omitempty"`
	After  string `json:"after,omitempty"` // the Next of the part before
	Limit  int    `json:"limit,omitempty"`
}

// Levels is part of the gallery.
type Levels struct {
	Levels []Level `json:"levels"`
	Next   string  `json:"next,omitempty"` // if there are more
}

// The calls.
var (
	Publish     = Declare[Publication, Level](Route{Method: Post, Path: "api/levels", MaxBytes: 2 * MaxProofBytes})
	ListLevels  = Declare[LevelQuery, Levels](Route{Method: Get, Path: "api/levels", Who: Anyone})
	GetLevel    = Declare[LevelID, Level](Route{Method: Get, Path: "api/levels/{id}", Who: Anyone})
	LikeLevel   = Declare[LevelID, Level](Route{Method: Post, Path: "api/levels/{id}/like"})
	UnlikeLevel = Declare[LevelID, Level](Route{Method: Post, Path: "api/levels/{id}/unlike"})
	RemoveLevel = Declare[LevelID, None](Route{Method: Post, Path: "api/levels/{id}/remove"})
)

// The refusals.
var (
	ErrNoSuchLevel = Refusal(404, "no-such-level",
		"That level is not in the gallery. It may have been removed.", "关卡广场中没有这个关卡，可能已被删除。")
	ErrOthersLevel = Refusal(403, "others-level", "Only its author can remove a level.", "只有作者才能删除关卡。")
	ErrBadLevel    = Refusal(400, "bad-level", "The level cannot be published.", "无法发布该关卡。")
	ErrNoTitle     = Refusal(400, "no-title", "The level needs a title.", "请给关卡起个名字。")
	ErrKnownLevel  = Refusal(409, "known-level",
		"That level is built in, or in the gallery already. Make it your own first.", "该关卡已在内置关卡或关卡广场中，请修改后再发布。")
	ErrBarredLevel = Refusal(403, "barred-level",
		"An admin removed that level, so it cannot be published here again.", "该关卡已被管理员删除，不能再次发布。")
	ErrLevelQuota = Refusal(409, "level-quota",
		"You have as many levels in the gallery as one player may. Remove one first.", "你发布的关卡已达上限，请先删除一个。")
	ErrPublishingFast = Refusal(429, "publishing-fast",
		"You have published a lot just now. Try again in five minutes.", "发布得太频繁了，请五分钟后再试。")
	ErrUnbeaten = Refusal(422, "unbeaten",
		"Beat the level first: alone, at Normal, on the standard rules.", "请先通关：单人、普通难度、标准规则。")
)
