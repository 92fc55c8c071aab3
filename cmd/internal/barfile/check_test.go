package barfile

import (
	"fmt"
	"strings"
	"testing"

	"nightcap/game/bar"
)

func placing(pieces ...string) string {
	return room + "place = [\n{ " + strings.Join(pieces, " },\n{ ") + " },\n]\n"
}

// Each bar has one problem, and the key is how its line begins, less the file's name.
func failingBars() map[string]string {
	const (
		chair   = `id = "a", kind = "chair", at = [3, 3]`
		button  = `id = "b", kind = "button", at = [1, 1]`
		kind    = room + "[furniture.x]\nlike = \"chair\"\n"
		divider = "[[wall]]\nfrom = [2.5, 0]\nto = [2.5, 10]\nheight = 3\n"
		regular = room + "[[regular]]\nid = \"r\"\nstreet = [6, 8]\n"
		sits    = "routine = [{ do = \"sit\", seconds = 5 }]\n"
		cook    = room + "[[cook]]\nid = \"c\"\nat = [2, 2]\n"
		hob     = `id = "h", kind = "hob", at = [1, 3]`
		shift   = room + "[shift]\n"
		item    = room + "[[item]]\nid = \"i\"\n"
	)
	modelled := func(name string) string { return strings.Replace(perch, `"block.glb"`, name, 1) }
	wired := func(wire string) string { return placing(chair, button) + "wire = [{ " + wire + " }]" }
	return map[string]string{
		`2: this is not TOML`:                                       room + "name = \"open\nsturdy = true",
		`2: '\u00a0' cannot stand outside quotes`:                   room + "name =\u00a0\"A\"",
		`2: the file is not UTF-8`:                                  room + "name = \"Caf\xe9\"",
		`3: "name" is stated twice`:                                 room + "name = \"A\"\rname = \"B\"",
		`2: this is nested more than 16 deep`:                       room + "name = " + strings.Repeat("[", 99) + strings.Repeat("]", 99),
		`2: this is not TOML (arrays and inline`:                    room + "name = " + strings.Repeat("[", 1<<20),
		`2: there are more than 500000 values`:                      room + "name = [" + strings.Repeat("1,", 500_001) + "]",
		`1: the file is larger than 4 MB`:                           room + strings.Repeat(" ", bar.MaxFileSize),
		`2: "Size" is stated twice, here and on line 1`:             room + "Size = [4, 4]",
		`3: unknown key "heading"; did you mean "heading_deg"?`:     placing(chair + ", heading = 90"),
		`4: unknown key "knid"; did you mean "kind"?`:               room + "[[place]]\nid = \"a\"\nknid = \"rug\"",
		`2: unknown key "weather"; use one of: `:                    room + "weather = 1",
		`2: "name" has the wrong type of value; write text`:         room + "name = 7",
		`1: "size" has the wrong type of value; write two numbers`:  "size = [1, 2, 3]",
		`2: "place" has the wrong type of value; write a list`:      room + "[place]\nid = \"a\"",
		`3: "red" is not a colour`:                                  placing(chair + `, color = "red"`),
		`1: there is no floor`:                                      `name = "Nowhere"`,
		`1: a position or size is not a number within`:              "size = [12, 1000]",
		`3: piece "a": a position or size is not`:                   placing(`id = "a", kind = "rug", at = [nan, 1]`),
		`3: piece "a": unknown kind "chiar"; did you mean "chair"?`: placing(`id = "a", kind = "chiar"`),
		`3: piece "a": the kind is missing`:                         placing(`id = "a"`),
		`3: piece "a": its text is longer than 80`:                  placing(chair + `, text = "` + strings.Repeat("é", 81) + `"`),
		`3: piece "a": a tag is letters`:                            placing(chair + `, tags = ["a b"]`),
		`3: "a b" cannot be an id`:                                  placing(`id = "a b", kind = "rug"`),
		`3: "house" cannot be an id, since the game uses`:           placing(`id = "house", kind = "rug"`),
		`7: the id "a" is used twice, here and on line 3`:           placing(chair) + "[[area]]\nradius = 1\nid = \"a\"",
		`5003: there are more than 5000 pieces`:                     many(5001, "rug"),
		`67: there are more than 64 trolleys`:                       many(65, "trolley"),
		`203: with "piece-200" the pieces have more than`:           many(201, "x") + "[furniture.x]\nmodel = \"rug\"\nsolids = [" + strings.Repeat("{},", 1000) + "]",

		`6: unknown finish "brik"; did you mean "brick"?`: room + divider + `left = "brik"`,
		`2: the wall has no height`:                       room + "wall = [{ to = [1, 1] }]",
		`8: unknown kind of opening "flap"; use one of`:   room + divider + "openings = [\n{ kind = \"arch\", at = 8, width = 1, top = 2 },\n{ kind = \"flap\", at = 2, width = 1, top = 2 }]",
		`6: the opening has no size`:                      room + divider + `openings = [{ kind = "arch", at = 2 }]`,

		`4: furniture "x": unknown device "buton"; did you mean "button"?`: kind + `device = "buton"`,
		`4: furniture "x": unknown mount "walls"; did you mean "wall"?`:    kind + `mount = "walls"`,
		`4: furniture "x": its scale must be`:                              kind + `scale = -1`,
		`2: furniture "x": it moves, so it cannot have seats`:              kind + `slides = [0, 0, 1]`,
		`4: furniture "x": unknown kind of seat "throne"`:                  kind + `seats = [{ kind = "throne" }]`,
		`5: furniture "x": two seats are named "s"`:                        kind + "seats = [{ name = \"s\", kind = \"chair\" },\n{ name = \"s\", kind = \"chair\" }]",
		`3: unknown kind "char"; did you mean "chair"?`:                    room + "[furniture.rug]\nlike = \"char\"",
		`2: furniture "throne": unknown model "throne"`:                    room + "[furniture.throne]",

		`4: furniture "x": the sitting point of seat "s" is not on the furniture; move at onto`:                                    kind + `seats = [{ name = "s", kind = "chair", at = [1, 0.48, 0] }]`,
		`5: furniture "perch": the sitting point of seat "seat" is not on the furniture; the surface there is at a height of 0.50`: strings.Replace(perch, "0.5", "0.8", 1),
		`5: furniture "perch": the sitting point of seat "seat" is not on the furniture; move at over`:                             strings.Replace(perch, "0.5, 0]", "0.5, 0.4]", 1),

		`4: furniture "perch": the model "blok.glb" is missing; did you mean "block.glb"?`: modelled(`"blok.glb"`),
		`4: furniture "perch": "..\\block.glb" is outside the bar's folder`:                modelled(`'..\block.glb'`),
		`4: furniture "perch": "C:\\block.glb" is outside`:                                 modelled(`'C:\block.glb'`),
		`4: furniture "perch": "/block.glb" is outside`:                                    modelled(`"/block.glb"`),
		`4: furniture "perch": a bar fetches nothing from a URL`:                           modelled(`"https://example.invalid/a.glb"`),
		`4: furniture "perch": "chair.obj" is not a glTF file`:                             modelled(`"chair.obj"`),

		`4: seat "b/seat" is under 0.6 m from "a/seat" (line 3)`:           placing(`id = "a", kind = "stool", at = [3, 3]`, `id = "b", kind = "stool", at = [3.5, 3], heading_deg = 180`),
		`4: the approach of "b/seat" is under 0.6 m from that of "a/seat"`: placing(`id = "a", kind = "stool", at = [4.6, 3]`, `id = "b", kind = "stool", at = [3, 3], heading_deg = 180`),
		`3: the approach of "a/seat" is inside "b" (line 4)`:               placing(chair, `id = "b", kind = "barrel", at = [2.9, 3.8]`),
		`3: the approach of "a/seat" is inside a wall`:                     placing(`id = "a", kind = "stool", at = [0.7, 3]`),
		`3: "a/seat" is reached from its approach only through a wall`:     placing(`id = "a", kind = "stool", at = [2.25, 3], heading_deg = 180`) + divider,
		`3: the approach of "a/seat" cannot be reached from the entrance`:  placing(`id = "a", kind = "chair", at = [1, 3]`) + divider,
		`3: "a" is outside every room`:                                     placing(`id = "a", kind = "button", at = [31, 3]`),
		`3: "a" is in mid-air`:                                             placing(`id = "a", kind = "stool", at = [3, 3], height = 2`),
		`2: the entrance, at 20, 1, is not on clear floor`:                 room + "entrance = { at = [20, 1] }",
		`1: nobody can reach the door in the wall from 12, 10 to 0, 10`:    room + "entrance = { at = [1, 1] }\n" + divider,

		`3: unknown thing to remove "open-sgn"; did you mean "open-sign"?`: shift + `remove = ["open-sgn"]`,
		`3: "a b" cannot be an id or a tag`:                                shift + `remove = ["a b"]`,
		`3: there are more than 1000 things to remove`:                     shift + "remove = [" + strings.Repeat(`"open-sign",`, 1001) + "]",
		`3: piece "h": unknown kind "hobb"; did you mean "hob"?`:           shift + `place = [{ id = "h", kind = "hobb" }]`,
		`4: the id "h" is used twice in the shift`:                         shift + "place = [{ " + hob + " },\n{ " + hob + " }]",
		`6: the id "a" is used on line 3 too`:                              placing(chair) + "[shift]\nplace = [{ " + chair + " }]",
		`3: there is no floor`:                                             shift + `room = [{ to = [1, 1] }]`,
		`3: unknown finish "chequr"`:                                       shift + `room = [{ to = [12, 10], floor = "chequr" }]`,
		`3: the wall has no height`:                                        shift + `wall = [{ to = [1, 1] }]`,
		`4: furniture "x": unknown station "hobb"; did you mean "hob"?`:    kind + `station = "hobb"`,
		`3: nobody can reach the station "h"`:                              placing(hob) + divider,
		`3: in a run, "h" is outside every room`:                           shift + `place = [{ id = "h", kind = "Hob", at = [20, 3] }]`,
		`3: in a run, nobody can reach the station "h"`:                    shift + "place = [{ " + hob + " }]\n" + strings.Replace(divider, "wall", "shift.wall", 1),
		`3: in a run, the approach of "a/seat" is inside "h" (line 6)`:     placing(chair) + "[shift]\n" + `place = [{ id = "h", kind = "hob", at = [2.9, 3.8] }]`,

		`4: "c" stands inside something`:                                 strings.Replace(cook, "[2, 2]", "[0, 2]", 1),
		`5: character "c": unknown voice "worm"; did you mean "warm"?`:   cook + `voice = "worm"`,
		`5: character "c": their look has no skin number 99; use 0 to 7`: cook + `look = { skin = 99 }`,
		`3: voice "v": unknown occasion "great"; did you mean "greet"?`:  room + "[voice.v]\ngreat = [\"Hi\"]",
		`3: voice "v": a line is longer than 1000 bytes`:                 room + "[voice.v]\nchat = [\"" + strings.Repeat("a", 1001) + "\"]",
		`4: the street of "r" is not on clear floor`:                     strings.Replace(regular, "[6, 8]", "[6, 18]", 1) + sits,
		`2: regular "r": they have no routine`:                           regular,
		`5: regular "r": unknown activity "sleep"`:                       regular + strings.Replace(sits, "sit", "sleep", 1),
		`5: regular "r": this needs a time`:                              regular + strings.Replace(sits, "5", "0", 1),
		`6: regular "r": unknown drink "blue-hoor"; did you mean`:        regular + sits + `drink = "blue-hoor"`,
		`6: regular "r": unknown food "alibi"`:                           regular + sits + `meal = { item = "alibi", seconds = 9 }`,

		`4: item "i": unknown kind of item "snack"`:       item + `kind = "snack"`,
		`5: item "i": only food has a price`:              item + "kind = \"drink\"\nprice = 3",
		`2: item "i": the action is missing`:              item + `kind = "special"`,
		`6: item "i": unknown target "x"`:                 item + "kind = \"special\"\naction = \"open\"\ntarget = \"x\"",
		`6: the id "i" is used twice, here and on line 3`: item + "kind = \"food\"\n[[item]]\nid = \"i\"\nkind = \"food\"",
		`2: area "z": it must be a box or a sphere`:       room + `area = [{ id = "z" }]`,
		`2: area "z": unknown layer "cats"`:               room + `area = [{ id = "z", radius = 1, layers = ["cats"] }]`,
		`2: area "z": unknown thing to follow "x"`:        room + `area = [{ id = "z", radius = 1, follows = "x" }]`,

		`3: piece "a": unknown pad "x"`:         placing(`id = "a", kind = "teleport-pad", at = [3, 3], to = "x"`),
		`3: piece "a": the pad leads to itself`: placing(`id = "a", kind = "teleport-pad", at = [3, 3], to = "a"`),
		`3: piece "a": only a pad leads`:        placing(chair + `, to = "a"`),
		`6: unknown end of a wire "x"`:          wired(`from = "b", on = "clicked", to = "x", do = "press"`),
		`6: a wire needs all four`:              wired(`from = "b", on = "clicked", to = "b"`),
		`6: "b" has no hook "rung"`:             wired(`from = "b", on = "rung", to = "b", do = "press"`),
		`6: "b" cannot do "open"`:               wired(`from = "a", on = "sat-on", to = "b", do = "open"`),
	}
}

func TestEachProblemIsToldOnceOnItsLine(t *testing.T) {
	for want, text := range failingBars() {
		path := written(t, text)
		var out strings.Builder
		err := Check(path, &out)
		got, found := strings.CutPrefix(out.String(), path+":"+want)
		if hasRemedy := strings.Contains(want+got, "; ") || strings.Contains(got, ", as in "); err == nil || !found || !hasRemedy || strings.Count(got, "\n") != 1 {
			t.Errorf("want %s\ngot %.600s", want, strings.ReplaceAll(out.String(), path, ""))
		}
	}
}

func TestProblemsOfEverySortAreListedTogetherInOrder(t *testing.T) {
	path := written(t, placing(`id = "a", kind = "stool", at = [0.7, 3]`, `id = "a", kind = "rug"`, `id = "b", kind = "rug", at = "here"`)+
		"[furniture.x]\nmodel = \"gone.glb\"\nsacle = 2")
	var out strings.Builder
	refused(t, Check(path, &out), "has 5 problems")
	lines := strings.Split(out.String(), "\n")
	for i, line := range []int{3, 4, 5, 8, 9} {
		if !strings.HasPrefix(lines[i], fmt.Sprintf("%s:%d: ", path, line)) {
			t.Errorf("problem %d is %s", i+1, lines[i])
		}
	}
}

func TestPadsAndSecretDoorsCountAsWaysIn(t *testing.T) {
	const divider = "[[wall]]\nfrom = [2.5, 0]\nto = [2.5, 10]\nheight = 3\n"
	const chair = `id = "a", kind = "chair", at = [1, 3]`
	opened(t, placing(chair, `id = "in", kind = "teleport-pad", at = [1, 7]`, `id = "out", kind = "teleport-pad", at = [5, 7], to = "in"`)+divider)
	opened(t, placing(chair, `id = "b", kind = "sliding-bookcase", at = [2.6, 7]`)+divider+`openings = [{ kind = "arch", at = 7, width = 1.1, top = 2.1 }]`)
}
