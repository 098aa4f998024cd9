package userfile

import "testing"

func TestOnlyWhatIsGBKThroughoutIsConverted(t *testing.T) {
	if got := string(FromGBK([]byte("\xcc\xb9\xbf\xcb\r\n#@$.#"))); got != "坦克\r\n#@$.#" {
		t.Errorf("GBK became %q", got)
	}
	for _, text := range []string{
		"坦克", "caf\xe9 noir", "\xff\xfea\x00", `<?xml encoding="ISO-8859-1"?>` + "Fran\xe7ois",
	} {
		if got := string(FromGBK([]byte(text))); got != text {
			t.Errorf("%q became %q", text, got)
		}
	}
}
