package api

import "gamebox/internal/locale"

// Error is a call's failure. errors.Is compares codes.
type Error struct {
	Status int    `json:"-"`
	Text   string `json:"error"` // a plain English sentence, with the detail
	Code   string `json:"code"`
	Detail string `json:"detail,omitempty"`
}

var refusalTexts = map[string]locale.Text{}

// Refusal declares an error, in a package-level variable. Its code never changes; its words say what to do.
func Refusal(status int, code, english, chinese string) *Error {
	if _, taken := refusalTexts[code]; taken {
		panic("two refusals have the code " + code)
	}
	refusalTexts[code] = locale.T(english, chinese)
	return &Error{Status: status, Text: english, Code: code}
}

// The refusals that any call may meet.
var (
	ErrBadRequest = Refusal(400, "bad-request", "The server cannot read that request.", "服务器无法识别该请求。")
	ErrSignedOut  = Refusal(401, "signed-out", "You are not logged in. Log in first.", "你尚未登录，请先登录。")
	ErrBanned     = Refusal(403, "banned", "This account is banned from this server.", "该账号已被本服务器封禁。")
	ErrMuted      = Refusal(403, "muted", "The server's owner has muted you.", "你已被服务器管理员禁言。")
	ErrOtherSite  = Refusal(403, "other-site",
		"Pages of other sites may not do that. Behind a proxy, pass on the Host header or set --public-url.",
		"不接受来自其他网站的请求。若使用了代理，请转发 Host 请求头或设置 --public-url。")
	ErrNoSuchCall = Refusal(404, "no-such-call",
		"This server has no such call. It may be another version of Gamebox.", "服务器不支持该请求，可能是版本不同。")
	ErrWrongMethod = Refusal(405, "wrong-method", "That call takes another HTTP method.", "该请求须使用其他 HTTP 方法。")
	ErrTooLarge    = Refusal(413, "too-large", "That is too large for the server.", "内容过大，服务器无法接收。")
	ErrTooFast     = Refusal(429, "too-fast", "Too many tries. Wait a little, and try again.", "尝试次数过多，请稍后再试。")
	ErrServer      = Refusal(500, "server-fault", "The server had a fault. Try again later.", "服务器出错，请稍后再试。")
	ErrDataAway    = Refusal(503, "database-away",
		"Accounts, scores and chat are unavailable for now. Matches go on. Try again soon.",
		"账号、成绩和聊天暂时不可用，对局不受影响。请稍后再试。")
	ErrNodesAway = Refusal(503, "nodes-away",
		"Some players cannot be reached for now. Messages are kept, and arrive later.",
		"暂时联系不上部分玩家。消息会保留，稍后送达。")
	ErrDiskFull = Refusal(507, "disk-full",
		"The server's disk is full, so nothing can be saved. Matches go on. Tell its owner.",
		"服务器磁盘已满，无法保存，对局不受影响。请告知管理员。")

	// The client makes these two itself.
	ErrNoAnswer = Refusal(0, "no-answer",
		"The server does not answer. Check your connection, and try again.", "服务器没有响应。请检查网络后重试。")
	ErrStrangeAnswer = Refusal(0, "strange-answer",
		"The server's answer makes no sense. Check its address, or try later.", "无法识别服务器的回应。请核对地址，或稍后再试。")
)

func (e *Error) Error() string { return e.Text }

// Is reports whether e, which may be nil, has another error's code.
func (e *Error) Is(target error) bool {
	other, ours := target.(*Error)
	return ours && e != nil && other != nil && e.Code == other.Code
}

// With adds a detail, which is not translated.
func (e *Error) With(detail string) *Error {
	return &Error{Status: e.Status, Text: e.Text + " (" + detail + ")", Code: e.Code, Detail: detail}
}

// Passing reports whether the same call may well succeed later.
func (e *Error) Passing() bool { return e.Status == 0 || e.Status == 429 || e.Status >= 500 }

// In is the error in the player's language.
func (e *Error) In(language locale.Language) string {
	text, known := refusalTexts[e.Code]
	switch {
	case !known:
		return e.Text
	case e.Detail != "":
		return text.In(language) + " (" + e.Detail + ")"
	}
	return text.In(language)
}
