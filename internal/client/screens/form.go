package screens

import (
	"slices"
	"unicode/utf8"

	"gamebox/internal/api"
	"gamebox/internal/locale"
)

// step is one question of a form.
type step struct {
	question
	blamed []*api.Error // the refusals that its answer may cause
}

// form asks its steps in turn, each over the last, so that going back is going to the step before.
type form struct {
	steps   []step
	dialogs []*asking
	finish  func(*form)
}

func (a *App) fillIn(action locale.Text, steps []step, finish func(*form)) {
	f := &form{steps: steps, finish: finish}
	for i, s := range steps {
		if s.confirm = nextLabel; i == len(steps)-1 {
			s.confirm = action
		}
		s.answer = func(string) string { return f.answered(a, i) }
		f.dialogs = append(f.dialogs, newAsking(a, s.question))
	}
	a.push(f.dialogs[0])
}

func (f *form) answer(step int) string { return f.dialogs[step].typed() }

func (f *form) answered(a *App, step int) (problem string) {
	switch length := utf8.RuneCountInString(f.answer(step)); {
	case length == 0:
		return a.t("Type it first.", "请先输入。")
	case length < api.MinPasswordRunes && f.steps[step].blames(api.ErrBadPassword):
		return api.ErrBadPassword.In(a.UI.Language)
	}
	if a.push(f.dialogs[step]); step+1 < len(f.steps) {
		a.push(f.dialogs[step+1])
	} else {
		f.finish(f)
	}
	return ""
}

func (s *step) blames(failure *api.Error) bool {
	return slices.ContainsFunc(s.blamed, func(e *api.Error) bool { return e.Is(failure) })
}

// send closes the form on success. A failure goes back to the step that caused it, or else to the last.
// done runs even if the player has stopped waiting, or a match has begun: the account has changed all the same.
func (f *form) send(a *App, route *api.Route, request, answer any, done func()) {
	w := &waiting{}
	a.push(w)
	a.send(route, request, answer, func(failure *api.Error) {
		if waited := a.remove(w); failure == nil {
			f.closeFrom(a, 0)
			done()
			return
		} else if !waited {
			return
		}
		at := slices.IndexFunc(f.steps, func(s step) bool { return s.blames(failure) })
		if at < 0 {
			at = len(f.steps) - 1
		}
		f.closeFrom(a, at+1)
		a.UI.Sound("deny")
		f.dialogs[at].problem = failure.In(a.UI.Language)
		f.dialogs[at].field.SelectAll()
	})
}

func (f *form) closeFrom(a *App, step int) {
	for _, dialog := range f.dialogs[step:] {
		a.remove(dialog)
	}
}
