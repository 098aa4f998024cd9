package screens

import (
	"fmt"

	"gamebox/internal/api"
	"gamebox/internal/canvas"
	"gamebox/internal/client/ui"
	"gamebox/internal/locale"
)

var (
	registerLabel = locale.T("Register", "注册")
	logInLabel    = locale.T("Log in", "登录")
	nextLabel     = locale.T("Next", "下一步")
	signInLabel   = locale.T("Register or log in", "注册或登录")
)

// withAccount goes on once the player is logged in.
func (a *App) withAccount(next func()) {
	if a.signedIn() {
		next()
	} else if a.club.server == "" {
		a.withServer(func() { a.withAccount(next) })
	} else {
		a.push(&signIn{next: next, player: a.keptLogin().Name})
	}
}

// withServer goes on once the Club has a server.
func (a *App) withServer(next func()) {
	if a.club.server == "" {
		a.push(&serverChoice{next: next})
	} else {
		next()
	}
}

// signIn offers the ways to an account. It opens over any screen, and leaves that as it is.
type signIn struct {
	base
	next   func()
	player string // the name last typed or used
}

func (s *signIn) name(a *App) string { return a.UI.T(signInLabel) }

func (s *signIn) show(a *App) {
	u := a.UI
	if u.Dialog(ui.Dialog{Title: s.name(a), Width: clubWidth}, func(column *canvas.Rect) {
		u.Paragraph(column, fmt.Sprintf(a.t(
			"An account on %s keeps your friends, ratings and scores. It needs no email.",
			"在 %s 上注册账号，即可保存好友、积分和成绩，无需邮箱。"), a.serverName()), ui.Plain)
		if u.Press(u.Row(column), "icon-one", registerLabel) {
			s.register(a)
		}
		if u.Press(u.Row(column), "icon-play", logInLabel) {
			s.logIn(a)
		}
		if u.Press(u.Row(column), "icon-restart", locale.T("I forgot my password", "忘记密码")) {
			s.recover(a)
		}
	}) {
		a.pop()
	}
}

func (s *signIn) register(a *App) {
	name := s.nameStep(a, api.ErrNameTaken, api.ErrBadName)
	name.hint = a.t("Choose a name, in any script. Everyone can see it.", "取一个名字，任何文字均可。所有人都能看到。")
	if name.text == "" {
		name.text = a.nick()
	}
	a.fillIn(registerLabel, []step{name, a.newPasswordStep()}, func(f *form) {
		s.send(a, f, api.Register.Route, api.Credentials{Name: f.answer(0), Password: f.answer(1)})
	})
}

func (s *signIn) logIn(a *App) {
	a.fillIn(logInLabel, []step{s.nameStep(a), a.passwordStep()}, func(f *form) {
		s.send(a, f, api.Login.Route,
			api.Credentials{Name: f.answer(0), Password: f.answer(1), Device: a.keptLogin().Device})
	})
}

func (s *signIn) recover(a *App) {
	code := step{blamed: []*api.Error{api.ErrWrongCode}}
	code.title = a.UI.T(recoveryLabel)
	code.hint = a.t("You were shown it when you registered. Without it, ask the server's owner for a new password.",
		"注册时显示过恢复码。如已丢失，请联系服务器管理员重置密码。")
	a.fillIn(locale.T("Reset", "重置"), []step{s.nameStep(a), code, a.newPasswordStep()}, func(f *form) {
		s.send(a, f, api.Recover.Route, api.Recovery{Name: f.answer(0), Code: f.answer(1), Password: f.answer(2)})
	})
}

func (s *signIn) send(a *App, f *form, route *api.Route, request any) {
	s.player = f.answer(0)
	var session api.Session
	f.send(a, route, request, &session, func() {
		if a.signedIn() && session.Recovery == "" {
			return // a later try was answered first
		}
		a.keepLogin(session)
		a.resumeLogin()
		if !a.remove(s) {
			s.next = func() {} // the player has gone on to something else
		}
		a.toast(fmt.Sprintf(a.t("Welcome, %s", "欢迎，%s"), session.Name))
		a.showRecovery(session.Recovery, s.next)
	})
}

func (s *signIn) nameStep(a *App, blamed ...*api.Error) step {
	return step{question{title: a.t("Your name", "你的名字"), text: s.player, maxRunes: api.MaxNameRunes}, blamed}
}

func (a *App) passwordStep() step {
	q := question{title: a.t("Your password", "你的密码"), secret: true, maxRunes: api.MaxPasswordRunes}
	return step{q, []*api.Error{api.ErrWrongPassword}}
}

func (a *App) newPasswordStep() step {
	q := question{
		title: a.t("New password", "设置密码"), secret: true, maxRunes: api.MaxPasswordRunes,
		hint: a.t("At least 8 characters. Use one that you use nowhere else.", "至少 8 个字符。请勿与其他地方的密码相同。"),
	}
	return step{q, []*api.Error{api.ErrBadPassword}}
}
