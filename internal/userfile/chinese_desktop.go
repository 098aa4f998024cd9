//go:build !js

package userfile

import "golang.org/x/text/encoding/simplifiedchinese"

func decodeChinese(data []byte) []byte {
	text, _ := simplifiedchinese.GB18030.NewDecoder().Bytes(data) // it replaces what it cannot read
	return text
}
