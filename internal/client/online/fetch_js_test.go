package online

import (
	"fmt"
	"syscall/js"
	"testing"
)

// echoServer is run by Node.
const echoServer = `return new Promise((resolve) => {
	const server = require("http").createServer((request, response) => {
		response.writeHead(request.url === "/moved" ? 307 : 409, {Location: "/"});
		response.write(request.method + " " + request.headers.authorization + " ");
		request.pipe(response);
	}).listen(0, "127.0.0.1", () => resolve(server));
})`

func TestFetchCarriesTheTokenAndFollowsNoRedirect(t *testing.T) {
	server, _ := settle(js.Global().Get("Function").New(echoServer).Invoke())
	defer server.Call("close")
	for path, want := range map[string]string{"/": "409 POST Bearer token 你好", "/moved": "0 "} {
		replies := make(chan string, 1)
		url := fmt.Sprint("http://127.0.0.1:", server.Call("address").Get("port").Int(), path)
		Fetch(Request{Method: "POST", URL: url, Token: "token", Body: []byte("你好")},
			func(status int, body []byte) { replies <- fmt.Sprintf("%d %s", status, body) })
		if got := <-replies; got != want {
			t.Errorf("%s gave %q, want %q", path, got, want)
		}
	}
}
