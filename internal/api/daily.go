package api

// Today stands for the server's date, as a Course's Day.
const Today = "today"

// Daily is the daily challenge, by the server's clock.
type Daily struct {
	Day   string      `json:"day"`
	Now   int64       `json:"now"`  // in Unix seconds
	Next  int64       `json:"next"` // when the next day begins
	Games []DailyGame `json:"games"`
}

// DailyGame is the day's match in one game.
type DailyGame struct {
	Game  string `json:"game"`
	Mode  string `json:"mode"`
	Stage int    `json:"stage"`
	Seed  uint64 `json:"seed"`
	Goal  string `json:"goal"`
}

// GetDaily asks what day it is.
var GetDaily = Declare[None, Daily](Route{Method: Get, Path: "api/daily", Who: Anyone})

// The refusals.
var (
	ErrWrongDay = Refusal(409, "wrong-day",
		"That is not today's challenge on the server.", "这不是服务器上今天的挑战。")
	ErrDayClosed = Refusal(422, "day-closed", "That day's challenge has closed.", "当天的挑战已经截止。")
)
