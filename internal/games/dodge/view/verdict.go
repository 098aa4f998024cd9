package view

import (
	"slices"

	"gamebox/internal/games/dodge"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

// verdicts go by the share of the goal that was flown, in sixtieths: under the usual rules, seconds.
var verdicts = [...]struct {
	from int
	text locale.Text
}{
	{0, locale.T("The engine was still warming up.", "发动机还没热呢。")},
	{5, locale.T("The bullets are not for collecting.", "子弹不是用来收集的。")},
	{10, locale.T("The fish say: back so soon?", "鱼儿问：怎么又是你？")},
	{17, locale.T("That beats the first flight at Kitty Hawk.", "比史上第一架飞机的首飞久了一点。")},
	{24, locale.T("The gunners have started to learn your name.", "炮手们开始打听你的名字了。")},
	{30, locale.T("Half a minute makes half a hero.", "半分钟，算半个英雄。")},
	{40, locale.T("They had to send out for more bullets.", "对面已经派人去补货了。")},
	{50, locale.T("The band was already tuning up.", "庆功的乐队都开始调音了。")},
	{57, locale.T("So close that we had engraved the medal.", "就差一点，奖章上的名字都刻好了。")},
	{60, locale.T("A whole minute. The wings are yours, ace.", "整整一分钟。王牌飞行员，就是你！")},
	{75, locale.T("You could walk through rain and stay dry.", "你在雨里走一圈都不会湿。")},
	{100, locale.T("The bullets now tell stories about you.", "子弹之间流传着你的传说。")},
}

var outlastedText = locale.T("The sky is all yours. Rather quiet, isn't it?", "整片天空都归你了，有点安静吧？")

func verdict(state sim.State, seat int) locale.Text {
	s := state.(*dodge.State)
	if !s.Planes[seat].Down {
		return outlastedText
	}
	flown := int(s.Planes[seat].Ticks) * dialMarks / s.Rules.Run.GoalTicks
	for _, v := range slices.Backward(verdicts[1:]) {
		if flown >= v.from {
			return v.text
		}
	}
	return verdicts[0].text
}

func scoreText(_ string, ticks int) locale.Text { return dodge.TimeText(ticks) }
