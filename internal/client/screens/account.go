package screens

import (
	"gamebox/internal/api"
	"gamebox/internal/avatar"
	"gamebox/internal/canvas"
	"gamebox/internal/client/ui"
	"gamebox/internal/locale"
)

const (
	accountWidth = 470
	avatarsWidth = 220

	avatarsInRow = 4
	avatarCell   = 54
)

var (
	accountLabel    = locale.T("Account", "账号")
	everywhereLabel = locale.T("Log out everywhere", "退出所有设备")
	deleteLabel     = locale.T("Delete my account", "删除账号")
)

// accountScreen is where players look after their accounts.
type accountScreen struct{ base }

func (a *App) openAccount() {
	a.push(&accountScreen{base{ui.Page{Focus: ui.ID{Name: "Avatar", N: a.club.me.Avatar}}}})
}

func (s *accountScreen) name(a *App) string { return a.UI.T(accountLabel) }

func (s *accountScreen) show(a *App) {
	u := a.UI
	if !a.signedIn() {
		a.pop()
		return
	}
	if u.Dialog(ui.Dialog{Title: a.club.me.Name, Width: accountWidth}, func(column *canvas.Rect) {
		u.Columns(column, avatarsWidth, func(left *canvas.Rect) { s.avatars(a, left) }, func(right *canvas.Rect) {
			for _, e := range []entry{
				{"icon-settings", locale.T("Change password", "修改密码"), a.changePassword},
				{"icon-restart", locale.T("New recovery code", "更换恢复码"), a.replaceCode},
				{"icon-file", locale.T("Download my data", "下载我的数据"), a.downloadData},
				{"icon-exit", locale.T("Log out", "退出登录"), a.logOut},
				{"icon-online", everywhereLabel, a.logOutEverywhere},
				{"icon-warning", deleteLabel, a.deleteAccount},
			} {
				if u.Press(u.Row(right), e.icon, e.label) {
					e.do()
				}
			}
		})
	}) {
		a.pop()
	}
}

func (s *accountScreen) avatars(a *App, column *canvas.Rect) {
	u := a.UI
	var row canvas.Rect
	for i := range api.Avatars {
		if i%avatarsInRow == 0 {
			row = column.CutTop(max(avatarCell, 2*u.RowHeight()+ui.Gap))
			column.CutTop(ui.Gap)
		}
		cell := ui.Share(&row, avatarsInRow-i%avatarsInRow)
		if _, chosen := u.Entry(cell, ui.ID{Name: "Avatar", N: i}); chosen {
			s.choose(a, i)
		}
		if i == a.club.me.Avatar {
			u.C.Fill(cell.Inset(2, 2), canvas.Gold[2])
		}
		a.drawAvatar(cell, i)
	}
}

// choose shows the choice at once, and takes it back if the server does not have it.
func (s *accountScreen) choose(a *App, choice int) {
	a.club.me.Avatar = choice
	call(a, api.SetAvatar, api.Look{Avatar: choice}, func(me api.Account, failure *api.Error) {
		if failure == nil {
			a.setAccount(me)
		} else if a.signedIn() {
			a.club.me = a.keptLogin().Account
			a.toast(failure.In(a.UI.Language))
		}
	})
}

// drawAvatar draws a face in the middle of r: 24 units square, or twice that where it fits.
func (a *App) drawAvatar(r canvas.Rect, choice int) {
	face := avatar.Sprite(a.Canvas.Atlas, choice)
	size := face.W * max(float32(int(min(r.W, r.H)/face.W)), 1)
	a.Canvas.Stretch(face, r.Center(size, size), canvas.White)
}

func (a *App) changePassword() {
	a.fillIn(locale.T("Change", "修改"), []step{a.passwordStep(), a.newPasswordStep()}, func(f *form) {
		var changed api.Session
		request := api.NewPassword{Password: f.answer(0), NewPassword: f.answer(1)}
		f.send(a, api.ChangePassword.Route, request, &changed, func() {
			changed.Token = a.club.token
			a.keepLogin(changed)
			a.toast(a.t("Password changed. You are logged out everywhere else.", "密码已修改，其他设备均已退出登录。"))
		})
	})
}

func (a *App) replaceCode() {
	proof := a.passwordStep()
	proof.hint = a.t("Your old recovery code will stop working.", "旧的恢复码将会失效。")
	a.fillIn(nextLabel, []step{proof}, func(f *form) {
		var changed api.Session
		f.send(a, api.ReplaceCode.Route, api.Proof{Password: f.answer(0)}, &changed, func() {
			a.showRecovery(changed.Recovery, func() {})
		})
	})
}

func (a *App) downloadData() {
	await(a, api.DownloadData, api.None{}, func(data api.File) { a.saveFile("gamebox-account.json", data) })
}

// logOut forgets the token at once, so that a server that is away cannot keep anyone logged in.
func (a *App) logOut() {
	a.send(api.Logout.Route, api.Leaving{}, new(api.None), func(*api.Error) {})
	a.forgetLogin()
}

func (a *App) logOutEverywhere() {
	a.confirm(everywhereLabel, a.t("You will have to log in again on every device.", "所有设备都需要重新登录。"), func() {
		a.sendAndWait(api.Logout.Route, api.Leaving{Everywhere: true}, new(api.None), func(failure *api.Error) {
			if failure == nil {
				a.forgetLogin()
			} else if a.signedIn() {
				a.failed(failure)
			}
		})
	})
}

func (a *App) deleteAccount() {
	proof := a.passwordStep()
	proof.hint = a.t("Your friends, messages, ratings and scores will be gone for good.", "你的好友、消息、积分和成绩将被永久删除。")
	a.confirm(deleteLabel, proof.hint, func() {
		a.fillIn(deleteLabel, []step{proof}, func(f *form) {
			f.send(a, api.DeleteAccount.Route, api.Proof{Password: f.answer(0)}, new(api.None), func() {
				a.keepLogin(api.Session{})
				a.resumeLogin()
				a.toast(a.t("Your account is deleted.", "账号已删除。"))
			})
		})
	})
}
