package protocol

import (
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"
)

const someCode = "ABCD2345"

var pasted = map[string]Link{
	"abcd-2345":                           {Code: someCode},
	" #ABCD 2345\n":                       {Code: someCode},
	"ＡＢｃｄ—２３４５":                           {Code: someCode},
	"http://192.168.1.20:8080/#ABCD-2345": {"http://192.168.1.20:8080/", someCode},
	"192.168.1.20:8080#abcd2345":          {"http://192.168.1.20:8080/", someCode},
	"192。168。1。20：8080":                   {Server: "http://192.168.1.20:8080/"},
	"ｈｔｔｐ：／／ｂｏｘ．ｌａｎ／＃ＡＢＣＤ－２３４５":                               {"http://box.lan/", someCode},
	"Join me (HTTPS://Box.Example/Play/#abcd-2345), quick!":   {"https://box.example/Play/", someCode},
	"快来：https://box.example/#ABCD-2345，等你。":                   {"https://box.example/", someCode},
	"https://box.example/#ABCD-2345。3点开始":                     {"https://box.example/", someCode},
	"地址：box.lan:8080/#ABCD-2345，ok？":                          {"http://box.lan:8080/", someCode},
	"at box.lan:8080/#ABCD-2345.":                             {"http://box.lan:8080/", someCode},
	"<http://box.lan/#ABCD-2345> help: https://example.org/a": {"http://box.lan/", someCode},
	"[play](https://box.example/#ABCD-2345)":                  {"https://box.example/", someCode},
	"https://box.example/a/b/index.html?from=chat#ABCD-2345":  {"https://box.example/a/b/", someCode},
	"http://[fd00::1]:8080/#ABCD-2345":                        {"http://[fd00::1]:8080/", someCode},
	"[fd00::1]:8080":                                          {Server: "http://[fd00::1]:8080/"},
	"box.example/games":                                       {Server: "http://box.example/games/"},
	"try https://box.example.":                                {Server: "https://box.example/"},
}

func TestLinksAsPeoplePasteThem(t *testing.T) {
	for text, want := range pasted {
		if got, err := ParseLink(text); got != want || err != nil {
			t.Errorf("%q is %#v, %v", text, got, err)
		}
	}
	for _, text := range []string{
		"", "see you there", "http://", "ftp://box.lan/", "http://me@box.lan/", "box.lan:", "box.lan:70000",
		"http://box.lan/#ABCD-234", "http://box.lan/#ABCD-0O1I", "javascript:alert(1)",
	} {
		if got, err := ParseLink(text); err == nil {
			t.Errorf("%q passed for %#v", text, got)
		}
	}
}

func TestALinksParts(t *testing.T) {
	link := Link{"https://box.example:8443/play/", someCode}
	if got := link.String() + " " + link.Socket() + " " + link.Host(); got !=
		"https://box.example:8443/play/#ABCD-2345 wss://box.example:8443/play/ws box.example:8443/play" {
		t.Error(got)
	}
	for host, want := range map[string]bool{
		"localhost:80": true, "a.LOCALHOST.": true, "127.0.0.2": true, "[::1]": true, "0.0.0.0": true,
		"[::ffff:127.0.0.1]": true, "notlocalhost": false, "192.168.1.20": false,
	} {
		if (Link{Server: "http://" + host + "/"}).IsLocal() != want {
			t.Errorf("%s: local should be %v", host, want)
		}
	}
}

func TestClean(t *testing.T) {
	for text, want := range map[string]string{
		" a \t\n b ": "a b", "a\x00\u202e\u200bb": "ab", "一二三四五六": "一二三四五", "abcd efg": "abcd",
	} {
		if got := Clean(text, 5); got != want {
			t.Errorf("%q became %q", text, got)
		}
	}
}

func FuzzTypedText(f *testing.F) {
	for text := range pasted {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if code, ok := ParseCode(text); ok {
			if again, _ := ParseCode(ShowCode(code)); again != code || len(code) != CodeLength {
				t.Errorf("code %q came back as %q", code, again)
			}
		}
		if link, err := ParseLink(text); err == nil && link.Server != "" {
			if !strings.HasPrefix(link.Socket(), "ws") || !strings.HasSuffix(link.Server, "/") || link.Host() == "" {
				t.Errorf("%#v is no address", link)
			}
		}
		clean := Clean(text, MaxNickRunes)
		if !utf8.ValidString(clean) || utf8.RuneCountInString(clean) > MaxNickRunes ||
			Clean(clean, MaxNickRunes) != clean ||
			strings.ContainsFunc(clean, func(r rune) bool { return !unicode.IsGraphic(r) }) {
			t.Errorf("%q is not clean", clean)
		}
	})
}
