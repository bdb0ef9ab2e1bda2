//go:build !(js && wasm)

// Ballpit builds its demo pages and serves them on this machine.
//
// In a checkout it builds what is there, into web/dist. Anywhere else it builds the source that
// it was installed from, which it carries. Either way it needs the go command.
//
//	ballpit [-port n] [-build]
package main

import (
	"bytes"
	"context"
	"embed"
	"errors"
	"flag"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/signal"
	"path/filepath"
	"strconv"
	"syscall"
	"time"

	"github.com/ballpit/ballpit/web/site"
)

// source is what it takes to build the site. The patterns for web leave out only web/dist.
//
//go:embed go.mod go.sum main.go physics web/[^d]* web/d[^i]* web/dis[^t]*
var source embed.FS

const usualPort = 8080

func main() {
	port := flag.Int("port", -1, "serve on this `port`, or 0 for any (default 8080, or any if that is taken)")
	flag.Lookup("port").DefValue = "0" // or the help would end in "(default -1)"
	buildOnly := flag.Bool("build", false, "build web/dist in this checkout, and stop")
	flag.Parse()
	if flag.NArg() > 0 {
		flag.Usage()
		os.Exit(2)
	}
	if err := run(*port, *buildOnly); err != nil {
		fmt.Fprintln(os.Stderr, "ballpit:", err)
		os.Exit(1)
	}
}

func run(port int, buildOnly bool) error {
	stopped, cancel := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer cancel()

	root := "."
	if !inCheckout() {
		if buildOnly {
			return errors.New("-build works at the top of a Ballpit checkout")
		}
		var err error
		if root, err = os.MkdirTemp("", "ballpit"); err != nil {
			return err
		}
		defer os.RemoveAll(root)
		if err := os.CopyFS(root, source); err != nil {
			return err
		}
	}
	if err := site.Build(root); err != nil || buildOnly {
		return err
	}

	listener, err := listen(port)
	if err != nil {
		return err
	}
	fmt.Printf("Ballpit is at http://%s/ (Ctrl+C stops it)\n", listener.Addr())
	server := &http.Server{Handler: site.Handler(os.DirFS(filepath.Join(root, "web"))), ReadHeaderTimeout: time.Minute}
	context.AfterFunc(stopped, func() { server.Close() })
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

// inCheckout reports whether the working directory is the top of this module.
func inCheckout() bool {
	ours, _ := source.ReadFile("go.mod")
	moduleLine, _, _ := bytes.Cut(ours, []byte("\n"))
	here, _ := os.ReadFile("go.mod")
	return bytes.HasPrefix(here, append(moduleLine, '\n'))
}

// listen takes the given port on loopback or, for a negative one, the usual port if it is free.
func listen(port int) (net.Listener, error) {
	if port >= 0 {
		return net.Listen("tcp", "127.0.0.1:"+strconv.Itoa(port))
	}
	if listener, err := listen(usualPort); err == nil {
		return listener, nil
	}
	return listen(0)
}
