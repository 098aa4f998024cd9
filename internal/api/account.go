package api

import "strconv"

// The limits of an account.
const (
	MaxNameRunes     = 20
	MinPasswordRunes = 8
	MaxPasswordRunes = 128
	Avatars          = 12
)

// AvatarPath is the address of an avatar's picture, relative to the server.
func AvatarPath(avatar int) string { return "avatars/" + strconv.Itoa(avatar) + ".png" }

// Named is a request about a player.
type Named struct {
	Name string `json:"name"`
}

// Account is a player as they see themselves.
type Account struct {
	Name   string `json:"name"`
	Avatar int    `json:"avatar"` // from 0
	Muted  bool   `json:"muted"`
}

// Credentials prove who a player is.
type Credentials struct {
	Name     string `json:"name"`
	Password string `json:"password"`
	Device   string `json:"device,omitempty"` // from an earlier Session, if there was one
}

// Session is a login, or what has changed about one.
type Session struct {
	Account
	Token    string `json:"token,omitempty"`    // unless the caller's own goes on
	Device   string `json:"device"`             // sent with a later login, it passes any queue of strangers' guesses
	Recovery string `json:"recovery,omitempty"` // a new recovery code, which is never sent again
}

// Leaving asks to log out.
type Leaving struct {
	Everywhere bool `json:"everywhere"`
}

// Look is a choice of avatar.
type Look struct {
	Avatar int `json:"avatar"`
}

// Proof is the password, which a token alone cannot stand in for.
type Proof struct {
	Password string `json:"password"`
}

// NewPassword replaces a password that the player knows.
type NewPassword struct {
	Password    string `json:"password"`
	NewPassword string `json:"new_password"`
}

// Recovery replaces a password that the player has forgotten.
type Recovery struct {
	Name     string `json:"name"`
	Code     string `json:"code"`
	Password string `json:"password"` // the new one
}

// The calls.
var (
	Register = Declare[Credentials, Session](Route{Method: Post, Path: "api/register", Who: Arrivals})
	Login    = Declare[Credentials, Session](Route{Method: Post, Path: "api/login", Who: Arrivals})
	Me       = Declare[None, Account](Route{Method: Get, Path: "api/me"})
	Recover  = Declare[Recovery, Session](Route{Method: Post, Path: "api/recover", Who: Arrivals})
	Logout   = Declare[Leaving, None](Route{Method: Post, Path: "api/logout"})

	SetAvatar      = Declare[Look, Account](Route{Method: Post, Path: "api/me/avatar"})
	ChangePassword = Declare[NewPassword, Session](Route{Method: Post, Path: "api/me/password"})
	ReplaceCode    = Declare[Proof, Session](Route{Method: Post, Path: "api/me/recovery-code"})
	DownloadData   = Declare[None, File](Route{Method: Get, Path: "api/me/data"})
	DeleteAccount  = Declare[Proof, None](Route{Method: Post, Path: "api/me/delete"})
)

// The refusals.
var (
	ErrNoSuchPlayer = Refusal(404, "no-such-player", "No player has that name. Check its spelling.", "找不到该玩家，请核对名字。")
	ErrNameTaken    = Refusal(409, "name-taken", "That name is taken. Choose another.", "该名字已被使用，请换一个。")
	ErrBadName      = Refusal(400, "bad-name",
		"A name has 1 to 20 letters or digits, in any script, and may have spaces and . _ - among them.",
		"名字由 1 至 20 个文字或数字组成，可夹带空格和 . _ - 符号。")
	ErrBadPassword   = Refusal(400, "bad-password", "A password has 8 to 128 characters.", "密码须为 8 至 128 个字符。")
	ErrWrongPassword = Refusal(401, "wrong-password", "The name or the password is wrong.", "名字或密码不正确。")
	ErrWrongCode     = Refusal(401, "wrong-code",
		"The name or the recovery code is wrong. A code works only once.", "名字或恢复码不正确。每个恢复码只能使用一次。")
	ErrClosed = Refusal(403, "registration-closed",
		"This server takes no new accounts. You can still play as a guest.", "本服务器已关闭注册，你仍可以游客身份游玩。")
)
