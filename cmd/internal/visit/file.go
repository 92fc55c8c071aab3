package visit

import (
	"context"
	"fmt"

	"nightcap/assets/model"
	"nightcap/cmd/internal/barfile"
	"nightcap/game/bar"
	"nightcap/game/build"
	"nightcap/game/refusal"
	"nightcap/game/state"
	"nightcap/game/world"
)

// reread is our bar's file, read again.
type reread struct{ *barfile.Bar }

func (reread) Close() {}

// tendFile has our own bar follow its file. A broken edit changes nothing.
func (v *Visit) tendFile() {
	const lookEvery = state.Second / 6
	if !v.Own() {
		return
	}
	o, models := v.own, v.config.Models
	if o.ticks++; o.ticks%lookEvery == 0 && !o.reading.busy() && o.source.Changed() {
		o.reading.start(func(context.Context) (reread, error) {
			source, err := barfile.Open(o.name, models)
			return reread{source}, err
		})
		if v.Stepped() { // its time passes faster than any disk
			o.reading.wait()
		}
	}
	read, done := o.reading.poll()
	if !done {
		return
	}
	if o.fault = ""; read.err != nil {
		o.fault = "The bar stays as it was. " + read.err.Error()
		v.tell(o.fault)
		return
	}
	o.source, o.file = read.value.Bar, read.value.File
	var misfits int
	v.hosting.With(func(w *state.World) {
		misfits = world.Furnish(w, o.file)
		w.Emit(state.Event{Kind: state.Reloaded})
	})
	if misfits > 0 {
		v.tell(fmt.Sprintf("Of what was built by hand, %d no longer fit the bar's file. They come back if they do again.", misfits))
	}
}

// FileFault is what is wrong with our own bar's file, for as long as an edit has left it broken.
func (v *Visit) FileFault() string {
	if !v.Own() {
		return ""
	}
	return v.own.fault
}

// Models has the bar's glTF models, as far as they have arrived.
func (v *Visit) Models() *model.Store { return v.config.Models }

// Export writes our own bar as it now stands, with its models, and gives the file's path. During a run on a generated
// floor, it writes that.
func (v *Visit) Export(path string) (string, error) {
	if !v.Own() {
		return "", refusal.NotOwner
	}
	var now *bar.File
	var err error
	v.hosting.With(func(w *state.World) {
		if site := w.Run().Site; !w.Running() || site.Size == 0 {
			now = build.Filed(w, v.own.file)
		} else if now, err = barfile.Generated(site); err == nil {
			now = build.FloorFiled(w, w.FloorInPlay(), now)
		}
	})
	if err != nil {
		return "", err
	}
	return barfile.Export(path, now, v.config.Models)
}
