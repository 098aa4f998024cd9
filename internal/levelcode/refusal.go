package levelcode

import "gamebox/internal/locale"

func refusal(english, chinese string) error { return &locale.Error{Text: locale.T(english, chinese)} }

// Why a code cannot be read or written, with what to do about it.
var (
	ErrNone = refusal(
		"there is no level code here; one begins with "+mark,
		"这里没有关卡代码。代码以 "+mark+" 开头")
	ErrCutOff = refusal(
		"the level code is cut off; copy all of it",
		"关卡代码不完整，请复制完整的代码")
	ErrDamaged = refusal(
		"the level code is damaged: letters are missing or changed; copy it again",
		"关卡代码已损坏：有字符丢失或被改动，请重新复制")
	ErrRecased = refusal(
		"the level code has lost its capitals; copy it again, exactly as it is",
		"关卡代码的大小写被改动了，请原样重新复制")
	ErrTooLarge = refusal(
		"it is too large for a level code, which holds 1 MiB in 200,000 letters; send it as a file",
		"内容超出关卡代码的上限（1 MiB，20 万个字符），请改用文件发送")
	ErrNewer = refusal(
		"the level code is from a newer Gamebox; update this one",
		"关卡代码来自更新版本的 Gamebox，请先更新")
)
