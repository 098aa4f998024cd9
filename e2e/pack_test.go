package e2e

import (
	"net/http"
	"path/filepath"
	"testing"
)

func TestAPackedProgramServesTheGameWithNeitherGoNorACache(t *testing.T) {
	t.Parallel()
	awaitBuild(t)
	packed := filepath.Join(t.TempDir(), "gamebox-server")
	if said, err := command(t, "pack", packed).CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, said)
	}
	cmd, said := command(t, "serve", "--listen", "127.0.0.1:0"), new(output)
	cmd.Path, cmd.Stdout, cmd.Env = packed, said, []string{"HOME=" + cmd.Dir}
	start(t, cmd)
	until(t, "an address", func() (string, bool) { return said.String(), printedURL.MatchString(said.String()) })
	response, err := http.Head(printedURL.FindString(said.String()) + "/gamebox.wasm")
	if err != nil {
		t.Fatal(err)
	}
	if _ = response.Body.Close(); response.StatusCode != http.StatusOK || response.ContentLength < 1<<20 {
		t.Errorf("the game is %s, of %d bytes", response.Status, response.ContentLength)
	}
}
