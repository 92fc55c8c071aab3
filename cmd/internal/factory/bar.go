// Package factory is a burger line that needs no cook, as the console commands that build it. The tests and the pictures
// share it.
package factory

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"

	"nightcap/assets"
	"nightcap/game/bar"
)

// Funded writes the lounge into a folder, as a bar whose runs start with money and research, and gives the file's path.
func Funded(folder string, till bar.Coins, research int32) (string, error) {
	const section = "\n[shift]\n"
	lounge, err := assets.Source(assets.Lounge)
	if err != nil {
		return "", err
	}
	path := filepath.Join(folder, "funded.toml")
	funded := fmt.Appendf(nil, "%still = %d\nresearch = %d\n", section, till, research)
	return path, os.WriteFile(path, bytes.Replace(lounge.Text, []byte(section), funded, 1), 0o666)
}
