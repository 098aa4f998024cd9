package screens

// AskFor opens a question for the tests outside the package.
func (a *App) AskFor(text string, maxRunes int, answer func(string) string) {
	a.ask(question{
		title: a.t("Join", "加入房间"), text: text, maxRunes: maxRunes, answer: answer,
		hint: a.t("Type or paste the link that your friend sent.", "输入或粘贴朋友发来的链接。"),
	})
}

// CopyText copies for the tests outside the package.
func (a *App) CopyText(text string) { a.copy(text) }
