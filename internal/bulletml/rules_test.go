package bulletml

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var brief = regexp.MustCompile(`(\w+)(?::(\w+))?(?:#(\w+))?\{|\}`)

// markup writes out a shorthand in which speed:relative{2} and action#top{...} are elements.
func markup(short string) string {
	var open []string
	return brief.ReplaceAllStringFunc(short, func(match string) string {
		if match == "}" {
			name := open[len(open)-1]
			open = open[:len(open)-1]
			return "</" + name + ">"
		}
		parts := brief.FindStringSubmatch(match)
		open = append(open, parts[1])
		return fmt.Sprintf(`<%s type=%q label=%q>`, parts[1], parts[2], parts[3])
	})
}

func compiled(t testing.TB, short string) *Pattern {
	t.Helper()
	if !strings.HasPrefix(short, "bulletml") {
		short = "bulletml{" + short + "}"
	}
	pattern, err := Compile(markup(short))
	if err != nil {
		t.Fatal(err)
	}
	return pattern
}

// started has one emitter at the origin, and its target to the right.
func started(t testing.TB, config Config, short string) (*Field, EmitterID) {
	config.Patterns = []*Pattern{compiled(t, short)}
	f := NewField(config)
	f.SetTarget(0, Pixels(1000, 0))
	return f, f.Start(Emitter{Rank: One / 2})
}

func steps(f *Field, ticks int) {
	for range ticks {
		f.Step()
	}
}

func float(a Fixed) float64 { return math.Round(float64(a)/float64(One)*1000)/1000 + 0 }

func course(v Vec) string {
	return fmt.Sprintf("%d*%v", v.Heading().Degrees(), math.Round(math.Hypot(float(v.X), float(v.Y))*100)/100)
}

// shots lists each bullet as it appears, as tick:direction*speed.
func shots(f *Field, ticks int) string {
	var list []string
	for tick := range ticks {
		f.Step()
		for _, b := range f.Bullets() {
			if int(b.Born) == tick {
				list = append(list, fmt.Sprint(tick, ":", course(b.Vel)))
			}
		}
	}
	return strings.Join(list, " ")
}

const shot = " fire{bullet{}} "

func TestWhatIsFiredAndWhen(t *testing.T) {
	top := func(commands string) string { return "action#top{" + commands + "}" }
	fire := func(launch string) string { return " fire{" + launch + " bullet{}} " }
	for name, c := range map[string]struct{ pattern, want string }{
		"the default aims at speed 1": {top(shot), "0:90*1"},
		"waits are truncated":         {top("wait{0.9}" + shot + "wait{-3} wait{2.9}" + shot), "0:90*1 2:90*1"},
		"a third of three is whole":   {top("wait{1/3*3}" + shot), "1:90*1"},
		"a repeat runs at least once": {top("repeat{times{-1} action{" + shot + "}}"), "0:90*1"},
		"all after times is the body": {top("repeat{times{2}" + shot + "action{wait{2}}}"), "0:90*1 2:90*1"},
		"the types of direction": {
			top(fire("direction{5}") + fire("direction:absolute{5}") + fire("direction:relative{5}") +
				fire("direction:sequence{-200}")),
			"0:95*1 0:5*1 0:185*1 0:345*1",
		},
		"a first sequence ignores its value": {top(fire("direction:sequence{9} speed:sequence{9}")), "0:90*1"},
		"a bullet follows on from its fire":  {top("fire{speed{2} bullet{speed:sequence{1}}}"), "0:90*3"},
		"a ramp sets the previous speed": {
			top("changeSpeed{speed{4} term{4}} wait{1}" + fire("speed:sequence{1}") + fire("speed:relative{1}")),
			"1:90*5 1:90*2",
		},
		"horizontal turns absolute directions": {
			"bulletml:horizontal{" + top(fire("direction:absolute{270}")) + "}", "0:180*1",
		},
		"a missing param is 1": {top("fireRef#f{param{3}}") + "fire#f{speed{$1+$2} bullet{}}", "0:90*4"},
		"a return restores params": {
			top("actionRef#a{param{3}}") + "action#a{actionRef#b{param{$1*2}}" + fire("speed{$1}") + "}" +
				"action#b{wait{1}" + fire("speed{$1}") + "}",
			"1:90*6 1:90*3",
		},
		"the last duplicate wins": {top("fire{bulletRef#b{}}") + "bullet#b{} bullet#b{speed{2}}", "0:90*2"},
		"tops run in order": {
			"action#topB{" + fire("speed{2}") + "} action#other{" + shot + "} action#topA{" + shot + "}",
			"0:90*2 0:90*1",
		},
		"a script goes on to its wait after a vanish": {top("vanish{}" + shot + "wait{1}" + shot), "0:90*1"},
		"a bullet's next action starts a tick later": {
			top("fire{bullet{actionRef#a{} action{"+fire("speed{2}")+"}}}") + "action#a{" + shot + "}",
			"0:90*1 1:90*2 2:90*1",
		},
		"but not later than the last one's wait": {
			top("fire{bullet{action{wait{3}} action{" + shot + "}}}"), "0:90*1 4:90*1",
		},
		"recursion passes params": {
			top("actionRef#a{}") + "action#a{" + fire("speed{$1}") + "wait{4} actionRef#a{param{$1+1}}" + shot + "}",
			"0:90*1 4:90*2 8:90*3",
		},
	} {
		if f, _ := started(t, Config{}, c.pattern); shots(f.Clone(), 10) != c.want {
			t.Errorf("%s: got %s, want %s", name, shots(f, 10), c.want)
		}
	}
}

func TestRamps(t *testing.T) {
	for commands, want := range map[string]string{
		"changeSpeed{speed{4} term{3}}":                                                 "90*1 90*2 90*3 90*4 90*4",
		"changeSpeed{speed{4} term{0}}":                                                 "90*1 90*4 90*4 90*4 90*4",
		"changeSpeed{speed:sequence{0.5} term{2}}":                                      "90*1 90*1.5 90*2 90*2 90*2",
		"changeDirection{direction:relative{270} term{3}}":                              "90*1 60*1 30*1 0*1 0*1",
		"changeDirection{direction:absolute{270} term{3}}":                              "90*1 30*1 330*1 270*1 270*1",
		"changeDirection{direction:sequence{100} term{3}}":                              "90*1 190*1 290*1 30*1 30*1",
		"accel{horizontal{3} term{3}} wait{1} accel{term{1}}":                           "90*1 90*2 90*3 90*4 90*4",
		"changeSpeed{speed{9} term{8}} wait{2} changeSpeed{speed:relative{-2} term{2}}": "90*1 90*2 90*3 90*2 90*1",
		"changeDirection{direction:sequence{90} term{9}} accel{horizontal{2} term{0}}": "" +
			"90*1 117*2.24 90*1 63*2.24 90*3",
		"changeDirection{direction:sequence{90} term{9}} changeSpeed{speed{9000} term{0}}": "" +
			"90*1 180*9000 270*9000 0*9000 90*9000",
	} {
		f, _ := started(t, Config{}, "action#top{fire{bullet{action{"+commands+"}}}}")
		f.Step()
		var got []string
		for range 5 {
			f.Step()
			got = append(got, course(f.Bullets()[0].Vel))
		}
		if !slices.Equal(got, strings.Fields(want)) {
			t.Errorf("%s: got %s, want %s", commands, got, want)
		}
	}
}

func TestALongCurveClosesItsCircle(t *testing.T) {
	f, _ := started(t, Config{},
		"action#top{fire{speed{3} bullet{action{changeDirection{direction:sequence{0.5} term{99999999}}}}}}")
	if steps(f, 1+720*50); !f.Bullets()[0].Pos.Within(One / 10) {
		t.Errorf("after 50 laps it is at %v", f.Bullets()[0].Pos)
	}
}

func TestExpressions(t *testing.T) {
	for text, want := range map[string]float64{
		"1+2*3": 7, "(1+2)*3": 9, "8-2-1": 5, "8/2/2": 2, "5+(-(-2))": 7, "7%4": 3, "-7.5%2": -1.5, "1/0": 0, "1%0": 0,
		"$1*-1.5": -3, "2-$1-$rank": -0.5, "3/($1+$rand)": 1.333, "1+$1*$1": 5, "$1+1+2": 5, " .5 +\n 1. ": 1.5,
		"0.00001*100000": 1, "99999999999+1": 1 << 31, "-99999*99999": -1 << 31, "9/0.000000001": 1 << 31,
	} {
		e, err := parseExpression(text)
		m := machine{field: NewField(Config{FixRand: true, Rand: One / 4}), thread: &thread{rank: One / 2}}
		if got := float(m.value(&e, []Fixed{2 * One})); err != nil || got != want {
			t.Errorf("%q is %v, %v; want %v", text, got, err, want)
		}
	}
}

func TestRandIsFreshExceptInAParam(t *testing.T) {
	f, _ := started(t, Config{}, `action#top{actionRef#a{param{$rand}}}
		action#a{repeat{times{2} fire{speed{$1} bullet{}} fire{speed{$rand} bullet{}}}}`)
	f.Step()
	if b := f.Bullets(); b[0].Vel != b[2].Vel || b[1].Vel == b[3].Vel || b[0].Vel == b[1].Vel {
		t.Errorf("got %v", b)
	}
}
