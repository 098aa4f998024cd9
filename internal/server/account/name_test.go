package account

import (
	"strings"
	"testing"
	"unicode/utf8"

	"gamebox/internal/api"
)

// Each row is one name.
var spellings = [][]string{
	{"Ada", "ADA", "ａｄａ", " Ada\u3000", "𝐀da"},
	{"Ada L", "ada   l"},
	{"José", "JOSE\u0301"},
	{"Jose"},
	{"Straße", "STRASSE", "STRAẞE"},
	{"Οδυσσέας", "ΟΔΥΣΣΈΑΣ"},
	{"ガム", "ｶﾞﾑ"},
	{"한글", "\u1112\u1161\u11ab\u1100\u1173\u11af"},
	{"小明"}, {"明"}, {"阿凡提·买买提"}, {"محمد"}, {"דני7"}, {"हिन्दी"}, {"น้ำ"}, {"x_1-2.3"},
}

func TestNamesAreOneIfOnlyCaseWidthOrFormDiffers(t *testing.T) {
	rows := map[string]int{}
	for row, names := range spellings {
		for _, name := range names {
			key := nameKey(name)
			if first, seen := rows[key]; key == "" || key != nameKey(names[0]) || seen && first != row {
				t.Errorf("%q has the key %q", name, key)
			}
			rows[key] = row
		}
	}
}

func TestWhatCouldMisleadIsNoName(t *testing.T) {
	for _, text := range []string{
		"", " ", "..", "a/b", "<i>a", "a\nb", "a\x00", "\xff", "a\u202eb", "a\u200bb", "\u3164", "a\ufe0f", "\u0301a",
		"x" + strings.Repeat("\u0301", 9), strings.Repeat("名", api.MaxNameRunes+1),
	} {
		if name, _, err := ParseName(text); err == nil {
			t.Errorf("%q is the name %q", text, name)
		}
	}
}

func FuzzParseName(f *testing.F) {
	for _, names := range spellings {
		f.Add(names[len(names)-1])
	}
	f.Fuzz(func(t *testing.T, text string) {
		name, key, err := ParseName(text)
		if err == nil && (nameKey(name) != key || key == "" || utf8.RuneCountInString(name) > api.MaxNameRunes) {
			t.Errorf("%q is shown as %q, by which it cannot be found", text, name)
		}
	})
}
