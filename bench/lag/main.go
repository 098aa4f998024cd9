// Lag stands between clients and a server on this machine, and delays each direction:
//
//	go run ./bench/lag -to 127.0.0.1:8080 -delay 50ms
//
// It prints its own address, and runs until it is interrupted.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"os"
	"os/signal"
	"time"

	"gamebox/internal/loadtest/lag"
)

func main() {
	log.SetFlags(0)
	listen := flag.String("listen", "127.0.0.1:0", "the loopback `ip:port` to listen on")
	target := flag.String("to", "127.0.0.1:8080", "the server's loopback `ip:port`")
	delay := flag.Duration("delay", 50*time.Millisecond, "the delay each way")
	cut := flag.Duration("cut", 0, "break every connection this often (default: never)")
	flag.Parse()

	proxy, err := lag.Start(*listen, *target, *delay)
	if err != nil {
		log.Fatal("lag: ", err)
	}
	defer proxy.Close()
	fmt.Printf("http://%s/\n", proxy.Address())
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	for cuts := time.Tick(*cut); ; {
		select {
		case <-cuts:
			proxy.Cut()
		case <-ctx.Done():
			return
		}
	}
}
