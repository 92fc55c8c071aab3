// Package barfile opens, checks, watches and exports bar files, together with their models.
package barfile

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"unicode"

	"nightcap/assets"
	"nightcap/assets/model"
	"nightcap/game/bar"
)

// Bar is a bar that has passed every check.
type Bar struct {
	File *bar.File
	Slot string // names its saves

	watch *watch // nil for a built-in bar or a generated floor
}

// BuiltIn reports whether only a release changes the bar.
func (b *Bar) BuiltIn() bool { return b.watch == nil }

// Open reads and checks a built-in bar, a generated floor or a bar file, and puts its models in the store. With no name
// it is the lounge. It is safe from any goroutine.
func Open(name string, store *model.Store) (*Bar, error) {
	b, report, err := study(name, store)
	if err == nil {
		err = report.Err()
	}
	if err != nil {
		return nil, errors.New(printable(err.Error()))
	}
	return b, nil
}

// Check prints every problem for which Open would refuse a bar, and is an error if there is any.
func Check(name string, out io.Writer) error {
	_, report, err := study(name, model.NewStore(""))
	if err != nil {
		return err
	}
	lines := report.Lines()
	for _, line := range lines {
		fmt.Fprintln(out, printable(line))
	}
	switch {
	case report.Full():
		return fmt.Errorf("%s has at least %d problems; mend these, and check again", report.Name, len(lines))
	case len(lines) > 1:
		return fmt.Errorf("%s has %d problems; mend them, and check again", report.Name, len(lines))
	case len(lines) == 1:
		return fmt.Errorf("%s has 1 problem; mend it, and check again", report.Name)
	}
	return nil
}

// printable keeps whatever a problem quotes from breaking the line or steering the terminal.
func printable(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsPrint(r) }), " ")
}

func study(name string, store *model.Store) (*Bar, *bar.Report, error) {
	stock, err := assets.Catalogue()
	if err != nil {
		return nil, nil, err
	}
	b := &Bar{Slot: strings.ToLower(cmp.Or(strings.TrimSpace(name), assets.Lounge))}
	var beside *folder
	source, err := assets.Source(b.Slot)
	if site, generated := siteOf(name); generated {
		source, b.Slot = sourceOf(site, stock), slotOfSite(site)
	} else if err != nil {
		path, err := filepath.Abs(name)
		if err != nil {
			return nil, nil, err
		}
		beside = &folder{dir: filepath.Dir(path), sought: stamps{path: stampOf(path)}}
		if source, err = readText(name); err != nil {
			return nil, nil, err
		}
		if b.Slot, err = slotOf(path); err != nil {
			return nil, nil, err
		}
		defer func() { b.watch = watchOf(path, beside.sought) }()
	}
	d := inspected(source, stock, beside, store)
	b.File = d.File
	return b, d.Report, nil
}

func inspected(source bar.Source, stock *bar.File, beside *folder, store *model.Store) *bar.Draft {
	d := bar.Study(source, stock)
	if d.File != nil {
		check(d, resolve(d, beside, store))
	}
	return d
}

// slotOf names a bar file's saves after where it lies, so that two files of one name do not share them.
func slotOf(path string) (string, error) {
	path, err := filepath.EvalSymlinks(path)
	sum := sha256.Sum256([]byte(path))
	return fmt.Sprintf("%.40s-%x", strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)), sum[:4]), err
}

func readText(path string) (bar.Source, error) {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return bar.Source{}, fmt.Errorf("there is no bar named %q; give floor:SEED, the path of a bar file, or one of: %s", path, strings.Join(assets.Bars(), ", "))
	case err == nil && !info.Mode().IsRegular():
		return bar.Source{}, fmt.Errorf("%s is not a file; give the path of the bar's .toml file", path)
	}
	text, err := readUpTo(path, bar.MaxFileSize+1)
	return bar.Source{Name: path, Text: text}, err
}

func readUpTo(path string, limit int) ([]byte, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	return io.ReadAll(io.LimitReader(f, int64(limit)))
}
