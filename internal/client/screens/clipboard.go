package screens

import (
	"errors"
	"slices"
	"strings"
	"unicode/utf8"

	"gamebox/internal/client/controls"
)

// ErrNoClipboardProgram says that this system reaches its clipboard through a program that is not installed.
var ErrNoClipboardProgram = errors.New("xclip, xsel or wl-clipboard is not installed")

// copy puts text on the clipboard, or else shows it to be copied by hand.
func (a *App) copy(text string) {
	a.platform.Copy(text, func(err error) {
		if err == nil {
			a.toast(a.t("Copied", "已复制"))
			return
		}
		title := a.t("Could not copy", "无法复制")
		if !a.platform.Traits().Browser {
			a.tell(title, a.clipboardTrouble(err), a.t("Copy it by hand:", "请手动抄写："), text)
			return
		}
		// A browser's own menu can still copy from a field.
		a.ask(question{
			title: title, text: text, maxRunes: utf8.RuneCountInString(text),
			hint: a.t("The browser refused. Press and hold the text, or right-click it, and choose Copy.",
				"浏览器拒绝了复制。请长按或右键点击文字，然后选择“复制”。"),
			answer: func(string) string { return "" },
		})
	})
}

func (a *App) paste(s *asking) {
	a.readClipboard(func(text, problem string) {
		if s.problem = problem; problem == "" {
			s.field.Insert(strings.TrimSpace(text))
		}
	})
}

func (a *App) readClipboard(done func(text, problem string)) {
	a.platform.Paste(func(text string, err error) {
		switch {
		case errors.Is(err, ErrNoClipboardProgram):
			done("", a.clipboardTrouble(err))
		case err != nil || strings.TrimSpace(text) == "":
			done("", a.t("There is no text to paste.", "没有可粘贴的文字。"))
		default:
			done(text, "")
		}
	})
}

func (a *App) clipboardTrouble(err error) string {
	if errors.Is(err, ErrNoClipboardProgram) {
		return a.t("To copy and paste, install xclip or xsel (wl-clipboard on Wayland), then restart Gamebox.",
			"要使用复制和粘贴，请安装 xclip 或 xsel（Wayland 下为 wl-clipboard），然后重启 Gamebox。")
	}
	return a.t("The clipboard is not available.", "剪贴板不可用。")
}

// clipboardKeys acts on Ctrl or Cmd with A, C, X and V.
func (a *App) clipboardKeys(s *asking) {
	_, selected, _ := s.field.Parts()
	switch cuts := a.shortcut("X"); {
	case a.shortcut("A"):
		s.field.SelectAll()
	case a.shortcut("V"):
		a.paste(s)
	case selected != "" && !s.field.Masked && (cuts || a.shortcut("C")):
		a.platform.Copy(selected, func(err error) {
			if _, still, _ := s.field.Parts(); err != nil {
				s.problem = a.clipboardTrouble(err)
			} else if cuts && still == selected {
				s.field.Erase(0)
			}
		})
	}
}

// shortcut reports whether a letter was just pressed with Ctrl or Cmd.
func (a *App) shortcut(letter string) bool {
	in := &a.controls
	// Windows reports AltGr, which types letters, as Ctrl and Alt.
	return in.IsHeld("ControlLeft", "ControlRight", "MetaLeft", "MetaRight") && !in.IsHeld("AltRight") &&
		slices.ContainsFunc(in.Devices.Pressed, func(key controls.Key) bool { return a.shortcutLetter(key) == letter })
}

// shortcutLetter is what is printed on a key, or its position on a layout without Latin letters.
func (a *App) shortcutLetter(key controls.Key) string {
	if label := a.platform.KeyLabel(key); len(label) == 1 {
		return strings.ToUpper(label)
	}
	return string(key)
}
