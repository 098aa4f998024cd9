package bulletml

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/unicode"

	"gamebox/internal/bulletml/patterngen"
)

func TestAFaultNamesItsLine(t *testing.T) {
	chain := "actionRef#a0{}} action#a600{}"
	for i := range 600 {
		chain += fmt.Sprintf("action#a%d{actionRef#a%d{}}", i, i+1)
	}
	for commands, want := range map[string]string{
		"fire{direction{ } bullet{}}":            "in <direction>, it is empty",
		"wait{1+}":                               "a number, $1 to $9, $rank or $rand is missing at the end",
		"wait{(1}":                               "a closing bracket is missing",
		"wait{1,5}":                              `an operator is wanted at ",5"`,
		"wait{$10}":                              `an operator is wanted at "0"`,
		"wait{1.2.3}":                            `is wanted at "1.2.3"`,
		"fire{bulletRef#top{}}":                  `there is no <bullet> with the label "top"`,
		"actionRef{}":                            "<actionRef> has no label",
		"fire{}":                                 "<fire> has no bullet or bulletRef",
		"fire{bullet{} bullet{}}":                "more than one bullet",
		"fire{speed:aim{1} bullet{}}":            `<speed> has no type "aim"`,
		"repeat{times{2}}":                       "<repeat> has no action",
		"shoot{}":                                "<shoot> does not belong in <action>",
		"<wait>1</term>":                         "not valid XML",
		"wait{&secret;}":                         "not valid XML",
		chain + "action{":                        "nested past the limit of 512",
		strings.Repeat("<action>", 200):          "nested past the limit of 128",
		"wait{" + strings.Repeat("(", 200) + "}": "nested past the limit of 128",
		"wait{" + strings.Repeat("1+", 3000) + "1}": "over the limit of 4096",
		strings.Repeat("action#top{}", 300):         "more than 256 top actions",
	} {
		_, err := Compile("<!DOCTYPE bulletml [<!ENTITY secret SYSTEM 'secret.txt'>]>\r\n<!-- a\rb -->" +
			markup("bulletml{action#top{\n"+commands+"}}"))
		if fault, ok := errors.AsType[*Error](err); !ok || fault.Line != 4 || !strings.Contains(fault.Cause, want) {
			t.Errorf("%.40s gave %v, want line 4 and %s", commands, err, want)
		}
	}
}

func TestOtherFilesAreRefused(t *testing.T) {
	for file, want := range map[string]string{
		"": "not BulletML", "<html/>": "not BulletML", "\x89PNG\r\n\x1a\n\x00a": "not valid XML",
		"<bulletml/><bulletml/>": "after the end", strings.Repeat(" ", MaxFileBytes+1): "over the limit of 1 MiB",
	} {
		if _, err := Compile(file); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.20q gave %v, want %s", file, err, want)
		}
	}
}

func TestEncodings(t *testing.T) {
	// In Shift_JIS these labels differ only in a byte past ASCII, and end with a backslash.
	const text = `<?xml version="1.0" encoding="%s"?>
		<!DOCTYPE bulletml SYSTEM "bulletml.dtd"> <!-- ---- 弾幕 ---- -->
		<b:bulletml xmlns:b="urn:b"><action label="top"><FIRE><bulletRef label="表"/></FIRE></action>
		<bullet label="表"><speed>2</speed></bullet><bullet label="能"/></b:bulletml>`
	for name, enc := range map[string]encoding.Encoding{
		"Shift_JIS": japanese.ShiftJIS, "EUC-JP": japanese.EUCJP, "UTF-8": unicode.UTF8BOM, "ISO-8859-1": unicode.UTF8,
		"UTF-16":   unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
		"UTF-16BE": unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
		"UTF-16LE": unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM),
	} {
		file, _ := enc.NewEncoder().String(fmt.Sprintf(text, name))
		for _, form := range []string{file, Text(file)} {
			pattern, err := Compile(form)
			if err != nil {
				t.Fatalf("%s: %v", name, err)
			}
			f := NewField(Config{Patterns: []*Pattern{pattern}})
			if f.Start(Emitter{}); shots(f, 1) != "0:0*2" {
				t.Errorf("%s fired %v", name, f.Bullets())
			}
		}
	}
}

func TestTheExamplesFireAndEnd(t *testing.T) {
	paths, _ := filepath.Glob("../../examples/patterns/*.xml")
	if len(paths) == 0 {
		t.Fatal("there are no examples")
	}
	for _, path := range paths {
		file, _ := os.ReadFile(path)
		pattern, err := Compile(string(file))
		if err != nil {
			t.Fatal(path, err)
		}
		f := NewField(Config{Patterns: []*Pattern{pattern}})
		id := f.Start(Emitter{})
		if steps(f, 600); f.Fired() < 100 || f.Emitter(id) != nil {
			t.Errorf("%s fired %d, and its emitter is %v", path, f.Fired(), f.Emitter(id))
		}
	}
}

// exercise runs a pattern within small budgets, and beside it a copy that is taken halfway.
func exercise(t *testing.T, pattern *Pattern) {
	const most = 200
	f := NewField(Config{
		Patterns: []*Pattern{pattern}, MaxBullets: most, MaxWork: 2000,
		Edge: Cull, Box: Box{Pixels(-60, -60), Pixels(60, 60)},
	})
	f.Start(Emitter{Loop: true, Rank: One / 3})
	steps(f, 30)
	twin := f.Clone()
	steps(f, 30)
	if steps(twin, 30); twin.Hash() != f.Hash() || len(f.Bullets()) > most {
		t.Fatalf("there are %d bullets, and %d in the copy", len(f.Bullets()), len(twin.Bullets()))
	}
}

func FuzzCompile(f *testing.F) {
	f.Add(patterngen.Pattern(3))
	f.Add("\xff\xfe<\x00a\x00/\x00>\x00")
	f.Add(markup("bulletml{action#top{fire{bullet{actionRef#top{param{$1%3}}}} wait{$rand*2} actionRef#top{}}}"))
	f.Fuzz(func(t *testing.T, file string) {
		if !utf8.ValidString(Text(file)) {
			t.Fatal("the text is not UTF-8")
		}
		if pattern, err := Compile(file); err == nil {
			exercise(t, pattern)
		}
	})
}

// FuzzRun puts any expression in every place of a valid pattern, and lets its references go round in circles.
func FuzzRun(f *testing.F) {
	for seed, number := range []string{"1", "99999999999", "-$9*99999*99999", "1/($rank-$rank)", "-2147483647-1"} {
		f.Add(uint64(seed), number, seed%2 == 0)
	}
	f.Fuzz(func(t *testing.T, seed uint64, number string, circles bool) {
		file := strings.ReplaceAll(patterngen.Pattern(seed), "$2", "("+number+")")
		if circles {
			file = strings.ReplaceAll(file, `Ref label="x3"`, `Ref label="x0"`)
		}
		if pattern, err := Compile(file); err == nil {
			exercise(t, pattern)
		}
	})
}
