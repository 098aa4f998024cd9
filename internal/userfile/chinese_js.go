package userfile

import "syscall/js"

// decodeChinese has the browser do it, which spares the download the tables.
func decodeChinese(data []byte) []byte {
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	return []byte(js.Global().Get("TextDecoder").New("gb18030").Call("decode", array).String())
}
