package dodge

import (
	"strconv"

	"gamebox/internal/locale"
)

// TimeText is how a score reads.
func TimeText(ticks int) locale.Text {
	seconds := string(AppendTime(nil, ticks))
	return locale.T(seconds+" s", seconds+" 秒")
}

// AppendTime writes ticks as seconds and hundredths.
func AppendTime(text []byte, ticks int) []byte {
	hundredths := Hundredths(ticks)
	text = strconv.AppendInt(text, int64(hundredths/100), 10)
	return append(text, '.', byte('0'+hundredths/10%10), byte('0'+hundredths%10))
}
