//go:build !wasm

package physics_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"
)

// printHash is the only test that the other builds are asked to run.
const printHash = "TestLongRunStaysInItsBox"

func goTool(t *testing.T, env []string, args ...string) string {
	cmd := exec.Command("go", args...)
	cmd.Env = append(os.Environ(), env...)
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%v go %v: %v\n%s", env, args, err, out)
	}
	return string(out)
}

func TestEveryBuildGivesTheSameHash(t *testing.T) {
	if testing.Short() {
		t.Skip("builds the tests several times")
	}
	settings, err := os.ReadFile("../web/site/simd.env")
	if err != nil {
		t.Fatal(err)
	}
	simd, wasm := regexp.MustCompile(`GO\w+=\S+`).FindAllString(string(settings), -1), []string{"GOOS=js", "GOARCH=wasm"}
	builds := [][]string{nil, wasm, append(wasm, simd...), simd}
	if runtime.GOARCH == "amd64" {
		builds = append(builds, []string{"GOAMD64=v3"})
	}
	var want string
	for _, env := range builds {
		args := []string{"test", "-v", "-run", printHash}
		if len(env) > 0 && env[0] == wasm[0] {
			// The glue passes the environment to the program, and has little room for it.
			root := strings.TrimSpace(goTool(t, env, "env", "GOROOT"))
			args = append(args, "-exec", "env -i 'PATH="+os.Getenv("PATH")+"' '"+filepath.Join(root, "lib/wasm/go_js_wasm_exec")+"'")
		}
		got := regexp.MustCompile(`hash \w+`).FindString(goTool(t, env, args...))
		if env == nil {
			want = got
		}
		if got == "" || got != want {
			t.Errorf("with %v the result is %q, want %q", env, got, want)
		}
	}
}

func TestNoProductIsFusedOnARM(t *testing.T) {
	var listing string
	for _, experiment := range []string{"GOEXPERIMENT=", "GOEXPERIMENT=simd"} {
		listing += goTool(t, []string{"GOOS=linux", "GOARCH=arm64", experiment}, "build", "-gcflags=./...=-S", "./...")
	}
	if !strings.Contains(listing, "FMULD") {
		t.Fatal("the compiler printed no code")
	}
	for _, fused := range regexp.MustCompile(`\((\S+)\)\s+(FN?M(ADD|SUB)[SD]|VFML[AS])`).FindAllStringSubmatch(listing, -1) {
		t.Errorf("%s: wrap the product in a conversion, such as float64(x*y)", fused[1])
	}
}
