package protocol

import (
	"strings"
	"testing"
)

func TestAGalleryLinkNamesItsServerAndLevel(t *testing.T) {
	type found struct {
		server string
		id     int64
	}
	for text, want := range map[string]found{
		"#gallery=7":                                {"", 7},
		"https://a.example/box/#gallery=12":         {"https://a.example/box/", 12},
		"Try it (http://10.0.0.2:8080/gallery/34).": {"http://10.0.0.2:8080/", 34},
		"看这个：http://a.example/#gallery=5，很难":        {"http://a.example/", 5},
		"http://a.example/gallery/":                 {},
		"http://a.example/#K7QM-2XRD":               {},
		"#gallery=99999999999999999999":             {},
	} {
		if server, id, ok := ParseGalleryLink(text); (found{server, id}) != want || ok != (want.id != 0) {
			t.Errorf("%s: %q, %d, %v", text, server, id, ok)
		}
	}
}

func FuzzParseGalleryLink(f *testing.F) {
	f.Add("see https://a.example/box/#gallery=12.")
	f.Fuzz(func(t *testing.T, text string) {
		if server, id, _ := ParseGalleryLink(text); id < 0 || server != "" && !strings.HasSuffix(server, "/") {
			t.Errorf("%q, %d", server, id)
		}
	})
}
