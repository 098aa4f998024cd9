package screens

import (
	"gamebox/internal/canvas"
	"gamebox/internal/client/controls"
	"gamebox/internal/client/sound"
	"gamebox/internal/client/ui"
	"gamebox/internal/locale"
)

const settingsWidth = 340

// The settings' keys in the profile.
const (
	musicKey      = "music"
	effectsKey    = "effects"
	languageKey   = "language"
	fullscreenKey = "fullscreen"
	calmKey       = "calm"
	crtKey        = "crt"
	bindingsKey   = "bindings"
)

var settingsLabel = locale.T("Settings", "设置")

type settings struct {
	music, effects int
	calm, crt      bool
}

func (a *App) loadSettings() {
	p, traits := a.profile, a.platform.Traits()
	a.settings = settings{
		music: p.Number(musicKey, 6), effects: p.Number(effectsKey, 8),
		calm: p.Number(calmKey, 0) != 0, crt: p.Number(crtKey, 0) != 0,
	}
	a.Mixer.SetVolumes(a.settings.music, a.settings.effects)
	a.UI.Language = locale.Match(p.Text(languageKey, traits.Language.Tag()))
	a.controls.Bindings = controls.ParseBindings(p.Text(bindingsKey, ""))
	a.controls.BindRewind(controls.Key(p.Text(rewindKeyKey, string(controls.DefaultRewindKey))))
	// A browser grants fullscreen only to a gesture.
	if !traits.Browser && p.Number(fullscreenKey, 0) != 0 {
		a.platform.SetFullscreen(true)
	}
}

func (a *App) setLanguage(language locale.Language) {
	a.UI.Language, a.UI.Stale = language, true
	a.profile.SetText(languageKey, language.Tag())
}

func (a *App) toggleFullscreen() {
	on := a.platform.Fullscreen()
	a.flip(fullscreenKey, &on)
	a.platform.SetFullscreen(on)
}

// flip turns a switch over, and stores it.
func (a *App) flip(key string, on *bool) {
	stored := 0
	if *on = !*on; *on {
		stored = 1
	}
	a.profile.SetNumber(key, stored)
}

type settingsScreen struct{ base }

func (s *settingsScreen) name(a *App) string { return a.UI.T(settingsLabel) }

func (s *settingsScreen) show(a *App) {
	u := a.UI
	if u.Dialog(ui.Dialog{Title: s.name(a), Width: settingsWidth}, func(column *canvas.Rect) {
		s.volume(a, u.Row(column), locale.T("Music", "音乐"), musicKey, &a.settings.music)
		s.volume(a, u.Row(column), locale.T("Effects", "音效"), effectsKey, &a.settings.effects)
		if u.Stepper(u.Row(column), locale.T("Language", "语言"), a.t("English", "简体中文")) != 0 {
			a.setLanguage(1 - u.Language)
		}
		if a.platform.Traits().CanFullscreen &&
			u.Switch(u.Row(column), locale.T("Fullscreen", "全屏"), a.platform.Fullscreen()) {
			a.toggleFullscreen()
		}
		if u.Switch(u.Row(column), locale.T("Less shake and flashing", "减少震动和闪烁"), a.settings.calm) {
			a.flip(calmKey, &a.settings.calm)
		}
		if u.Switch(u.Row(column), locale.T("CRT effect", "显像管效果"), a.settings.crt) {
			a.flip(crtKey, &a.settings.crt)
		}
		if u.Press(u.Row(column), "icon-keyboard", keysLabel) {
			a.push(&keysScreen{})
		}
	}) {
		a.pop()
	}
}

func (s *settingsScreen) volume(a *App, r canvas.Rect, label locale.Text, key string, volume *int) {
	if next := a.UI.Slider(r, label, *volume, sound.MaxVolume); next != *volume {
		*volume = next
		a.profile.SetNumber(key, next)
		a.Mixer.SetVolumes(a.settings.music, a.settings.effects)
	}
}
