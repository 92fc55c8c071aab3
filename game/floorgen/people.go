package floorgen

import (
	"strings"

	"nightcap/game/bar"
	"nightcap/game/look"
)

// populate hires the staff and finds some regulars. They have no drink, since only the menu can say what there is.
func (p *plot) populate() {
	names := shuffled(&p.dice, []string{
		"Alba", "Basil", "Cleo", "Dario", "Edda", "Farid", "Greta", "Hugo", "Imani", "Jonas", "Kiko", "Lorna", "Mateo", "Nell",
		"Oskar", "Priya", "Quill", "Rosa", "Soren", "Tamsin", "Ugo", "Vera", "Wanda", "Yusuf", "Zelda",
	})
	someone := func(voice bar.VoiceID) bar.Character {
		name := names.deal()
		return bar.Character{ID: strings.ToLower(name), Name: name, Look: look.FromSeed(p.next()), Voice: voice}
	}
	manners := shuffled(&p.dice, []bar.VoiceID{"warm", "dry"})
	for _, post := range p.posts {
		bartender := bar.Staff{Character: someone(manners.deal()), Stance: post}
		bartender.Look.Outfit = 0 // the waistcoat
		p.file.Bartenders = append(p.file.Bartenders, bartender)
	}
	l := p.lounge
	p.file.Caretakers = []bar.Staff{{Character: someone("caretaker"), Stance: stance(l.at(520, l.deep-130), l.out.back())}}

	voices, street := shuffled(&p.dice, []bar.VoiceID{"hearty", "dreamer", "regular"}), p.street()
	seconds := func(least int) float32 { return float32(least + p.below(60)) }
	for i := range bySize(p, 2, 3, 4) {
		street = street.reversed()
		stand := pick(&p.dice, p.stands...)
		p.file.Regulars = append(p.file.Regulars, bar.Regular{
			Character: someone(voices.deal()), Street: street.at(70, street.deep-150).spot(),
			Routine: []bar.Habit{
				{Do: bar.Away, Seconds: float32(3 + 35*i)},
				{Do: bar.Drinking, Seconds: seconds(90)},
				{Do: pick(&p.dice, bar.Standing, bar.Darts), Seconds: seconds(30), At: stand.At, Heading: stand.Heading},
				{Do: bar.Sitting, Seconds: seconds(40)},
				{Do: bar.Away, Seconds: seconds(40)},
			},
		})
	}
}
