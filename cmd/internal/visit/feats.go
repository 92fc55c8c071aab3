package visit

import (
	"maps"
	"time"

	"nightcap/cmd/internal/settings"
	"nightcap/game/feat"
	"nightcap/game/state"
	"nightcap/game/world"
	"nightcap/net/peer"
)

const (
	// keepFeatsEvery is how much of the player's figures a crash can cost. An achievement is written at once.
	keepFeatsEvery = 30 * time.Second
	// dawn is when one night's goals give way to the next.
	dawn = 6 * time.Hour
)

// feats is the player's own figures and achievements.
type feats struct {
	file      *settings.File[settings.Feats]
	listener  feat.Listener
	figures   feat.Figures // the file's and the unwritten
	unwritten feat.Figures
	fresh     bool // figures has changed since achievements were last looked for
	written   time.Time
	failing   bool // and the player has been told
	keepsakes feat.Keepsakes
	showing   bool       // them to the host, who has yet to rule
	from      peer.Conn  // the host that events came from
	heard     state.Tick // last, from it
	date      state.Date // that our own bar was last told
}

func (v *Visit) loadFeats() {
	file, err := settings.LoadFeats(v.config.Data)
	v.report(err)
	v.feats = feats{file: file, unwritten: feat.Figures{}, written: time.Now(), fresh: true, failing: err != nil}
	v.feats.reread()
	v.Events.Connect(nil, v.count)
}

func (f *feats) reread() {
	f.figures = maps.Clone(f.file.Value.Figures)
	f.keepsakes = feat.KeepsakesOf(f.figures, f.file.Value.Has)
}

// Figures is the player's own, from every bar. It is only to be read.
func (v *Visit) Figures() feat.Figures { return v.feats.figures }

// Earned says when the player earned an achievement, if they have.
func (v *Visit) Earned(id feat.AchievementID) (time.Time, bool) {
	when, earned := v.feats.file.Value.Earned[id]
	return when, earned
}

// followHost notices that events now come from another.
func (v *Visit) followHost() {
	f := &v.feats
	if conn := v.Conn(); conn != nil {
		if conn != f.from {
			f.listener.ChangeHost(f.heard)
		}
		f.from, f.heard = conn, v.Heard()
	}
}

func (v *Visit) count(e state.Event) {
	f := &v.feats
	v.followHost()
	if gained := f.listener.Hear(v.World, v.Me, e); gained != nil {
		f.figures.Add(gained)
		f.unwritten.Add(gained)
		f.fresh = true
	}
}

// due lists the achievements that the figures have reached, and that the file lacks.
func (f *feats) due() (earned []feat.Achievement) {
	for _, a := range feat.Achievements() {
		if a.Progress(f.figures) == a.Need && !f.file.Value.Has(a.ID) {
			earned = append(earned, a)
		}
	}
	return earned
}

func (v *Visit) tendFeats() {
	f := &v.feats
	v.followHost()
	var earned []feat.Achievement
	if f.fresh {
		earned, f.fresh = f.due(), false
	}
	_, won := f.unwritten[feat.RunsWon]
	if len(earned) > 0 || won || len(f.unwritten) > 0 && time.Since(f.written) > keepFeatsEvery {
		v.keepFeats()
	}
	for _, a := range earned {
		v.Achieved.Emit(a)
	}
	if !f.showing && !v.Adrift() && !f.keepsakes.Known(v.World, v.Me) {
		f.showing = true
		v.Do(world.Intent{Verb: world.Show, Keepsakes: f.keepsakes}, func(error) { f.showing = false })
	}
	if date := dateOf(time.Now()); v.Own() && date != f.date {
		f.date = date
		v.hosting.With(func(w *state.World) { feat.SetDate(w, date) })
	}
}

// keepFeats adds to what the file holds now, since another copy of the game may have written it.
func (v *Visit) keepFeats() {
	f, now := &v.feats, time.Now()
	earned := f.due()
	if len(earned)+len(f.unwritten) == 0 {
		return
	}
	err := f.file.Change(func(kept *settings.Feats) {
		kept.Figures.Add(f.unwritten)
		for _, a := range earned {
			if !kept.Has(a.ID) {
				kept.Earned[a.ID] = now.Truncate(time.Second)
			}
		}
	})
	if !f.failing {
		v.report(err)
	}
	clear(f.unwritten)
	f.reread()
	f.written, f.failing, f.fresh = now, err != nil, true
}

// dateOf is the night that a moment belongs to, by the local clock.
func dateOf(t time.Time) state.Date {
	year, month, day := t.Add(-dawn).Date()
	return state.Date(year*10000 + int(month)*100 + day)
}
