package workbench

import (
	"errors"
	"os"
	"path"

	"nightcap/cmd/internal/builder"
	"nightcap/game/refusal"
	"nightcap/render/ui"
)

var errRunning = errors.New("models cannot be added during a run; go back to the lounge first")

// Source is a model file, by its slash-separated path inside the folder that it may read.
type Source struct{ Folder, Path string }

// imports is the files that wait their turn, after the first, which is being read.
type imports struct {
	queue []Source
	done  int
	root  *os.Root
	read  <-chan builder.Imported
}

// Import opens the bench and adds models to the catalogue, one after another in the background. The last goes in the hand.
func (b *Bench) Import(sources []Source) error {
	if b.visit.World.Running() {
		return errRunning
	}
	if err := b.Open(); err != nil {
		return err
	}
	if !b.owner() {
		return refusal.NotOwner
	}
	b.imports.queue = append(b.imports.queue, sources...)
	return nil
}

// Progress is how the imports are going, if there are any.
func (b *Bench) Progress() ui.Progress {
	im := &b.imports
	if len(im.queue) == 0 {
		return ui.Progress{}
	}
	p := ui.Progress{Label: "Reading " + path.Base(im.queue[0].Path), Share: -1}
	if im.done > 0 {
		p.Share = float64(im.done) / float64(im.done+len(im.queue))
	}
	return p
}

func (b *Bench) tendImports() {
	im := &b.imports
	if len(im.queue) == 0 {
		im.done = 0
		return
	}
	source, result := im.queue[0], builder.Imported{}
	if im.read == nil {
		if im.root, result.Err = os.OpenRoot(source.Folder); result.Err == nil {
			im.read = b.visit.Builder.Import(im.root.FS(), source.Path)
			return
		}
	} else {
		select {
		case result = <-im.read:
			_ = im.root.Close() // it was only read
		default:
			return
		}
	}
	if *im = (imports{queue: im.queue[1:], done: im.done + 1}); result.Err != nil {
		b.Refused.Emit(result.Err)
		return
	}
	offer := func() {
		if b.open && len(im.queue) == 0 {
			b.group = yours
			b.offer(result.Kind)
		}
	}
	if f, _ := b.visit.World.Kind(result.Kind); f.Model == result.Furniture.Model {
		offer()
	} else {
		b.make(b.visit.Builder.Define(result.Kind, result.Furniture), offer)
	}
}
