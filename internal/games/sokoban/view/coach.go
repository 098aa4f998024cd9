package view

import (
	"fmt"
	"runtime"

	"gamebox/internal/effects"
	"gamebox/internal/games/sokoban"
	"gamebox/internal/games/sokoban/board"
	"gamebox/internal/games/sokoban/hint"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

const (
	// The solver gets a few milliseconds of each tick, for so many ticks.
	nativeWork, browserWork = 3000, 700
	patienceTicks           = 10 * sim.TicksPerSecond

	noticeTicks = 4 * sim.TicksPerSecond
	watchTicks  = 60 * sim.TicksPerSecond // a long solution is hurried toward this
)

var (
	thinkingText = locale.T("Thinking...", "思考中...")
	showingText  = locale.T("Push the marked crate, or hint again to have it done.", "按箭头推这个箱子。再按提示可代你推。")
	watchingText = locale.T("Playing the moves. Any move stops them.", "正在演示，任意操作即可停止。")
	noIdeaText   = locale.T("No solution was found in time. There may still be one.", "限时内没有找到解法，但未必无解。")
	hopelessText = locale.T("This position is lost, and no earlier one was found to win.", "此局面已无解，也没找到更早的可解局面。")
	flawedText   = locale.T("This level has no solution.", "这一关无解。")
	guardedText  = locale.T("The crate could never reach a goal from there.", "推到那里，箱子就再也到不了目标点了。")
)

// task is what the coach is doing.
type task uint8

const (
	resting task = iota
	thinking
	showing  // the next push
	offering // to go back from a lost position
	watching
)

// coach gives a solo player hints, and plays solutions.
type coach struct {
	task     task
	adviser  *hint.Adviser
	thought  int  // ticks
	toTheEnd bool // the answer is to be watched

	box board.Square
	way board.Dir

	script     board.Moves
	pace, next int // ticks between moves, and when the next is due

	words      locale.Text
	wordsTicks int // left, of words that stand while it rests
}

func workPerTick() int {
	if runtime.GOARCH == "wasm" {
		return browserWork
	}
	return nativeWork
}

func mayHelp(s *sokoban.State) bool { return s.Mode != sokoban.Race && s.Phase == sokoban.Playing }

func (c *coach) tell(words locale.Text) {
	if c.task == resting {
		c.words, c.wordsTicks = words, noticeTicks
	}
}

// forget drops advice that a push or an undo has overtaken.
func (c *coach) forget() {
	if c.task != watching {
		c.task, c.wordsTicks = resting, 0
	}
}

// stop ends the playing of a solution, or the search for one to play, and reports whether it was playing.
func (c *coach) stop() (was bool) {
	if was = c.task == watching; was || c.task == thinking && c.toTheEnd {
		c.task, c.wordsTicks = resting, 0
	}
	return was
}

// hint is the hint button, which takes up whatever the coach last offered.
func (v *view) hint(s *sokoban.State) {
	c, t := &v.coach, &v.seats[0]
	switch c.task {
	case resting:
		c.ask(s, false)
		return
	case showing:
		if behind := s.Board.Next(c.box, c.way.Opposite()); behind != s.Players[0].Position.Player {
			t.queue = append(t.queue, sokoban.WalkTo(behind))
		}
		t.queue = append(t.queue, sokoban.Step(c.way))
	case offering:
		back, _ := c.adviser.Back()
		t.queue = append(t.queue, sokoban.Seek(back))
	}
	c.task, c.wordsTicks = resting, 0
}

func (c *coach) ask(s *sokoban.State, toTheEnd bool) {
	if c.adviser == nil {
		c.adviser = hint.New(s.Board, s.Solution)
	}
	c.adviser.Ask(s.Players[0].Moves(), workPerTick()*patienceTicks)
	c.task, c.words, c.thought, c.toTheEnd = thinking, thinkingText, 0, toTheEnd
}

func (v *view) think(s *sokoban.State) {
	c, t := &v.coach, &v.seats[0]
	if c.wordsTicks = max(c.wordsTicks-1, 0); !mayHelp(s) {
		c.task = resting
	}
	if c.task != thinking {
		return
	}
	c.thought++
	status := c.adviser.Advance(workPerTick())
	if status == hint.Thinking {
		return
	}
	c.task = resting
	back, winnable := c.adviser.Back()
	position := s.Players[0].Position
	switch {
	case status == hint.NoIdea:
		c.tell(noIdeaText)
	case !winnable && position.Pushes == 0:
		c.tell(flawedText)
	case !winnable:
		c.tell(hopelessText)
	case c.toTheEnd:
		v.watch(back, c.adviser.Moves())
		return
	case status == hint.Lost:
		c.task, c.words = offering, locale.T(
			"This position is lost. Hint again to go back "+plural(position.Moves-back, "move", "moves")+".",
			fmt.Sprintf("此局面已无解。再按提示可退回 %d 步，回到可解的局面。", position.Moves-back))
	default:
		c.task, c.words = showing, showingText
		c.box, c.way, _ = c.adviser.Next()
		if at := middle(s.Board, c.box); t.square(s.Board, t.onScreen(at)) == nowhere {
			t.at, t.following = at, false
		}
	}
	if c.task != resting {
		t.queue = append(t.queue, sokoban.Help)
	}
	if c.task == showing {
		v.sound.Play("hint")
	} else {
		v.sound.Play("stuck")
	}
}

// watch keeps some of the player's moves, and plays others after them.
func (v *view) watch(kept int, moves board.Moves) {
	c, t := &v.coach, &v.seats[0]
	t.queue = append(t.queue, sokoban.Help, sokoban.Seek(kept))
	c.task, c.words, c.script = watching, watchingText, moves
	c.pace, c.next = effects.Clamp(watchTicks/len(moves), 1, stepTicks), v.now+sim.TicksPerSecond/2
}

// playOn is the next move of the solution, when it is due.
func (c *coach) playOn(now int) (command sim.Command) {
	if c.task == watching && now >= c.next {
		command, c.next = sokoban.Step(c.script[0].Dir()), now+c.pace
		if c.script = c.script[1:]; len(c.script) == 0 {
			c.stop()
		}
	}
	return command
}
