package scene

import (
	"image"
	"strconv"

	"nightcap/game/bar"
	"nightcap/game/darts"
	"nightcap/game/space"
	"nightcap/game/state"
	"nightcap/render/kit"
	"nightcap/render/mesh"
	"nightcap/render/view"
)

// The scoreboard's size, and how far to the thrower's right of the bull it hangs.
const scoreboardWide, scoreboardHigh, scoreboardAside = 0.6, 0.75, 0.75

// tally is all that a scoreboard says. It knows only of darts that have landed.
type tally struct {
	players int
	names   [darts.MostPlayers]string
	left    [darts.MostPlayers]int32
	turn    int
	landed  int
	points  [darts.PerTurn]int32
	bust    bool
}

func tallyOf(m Moment, match state.Match) tally {
	t := tally{players: min(len(match.Scores), darts.MostPlayers), turn: placeOf(match, match.Turn)}
	for i, score := range match.Scores[:t.players] {
		t.names[i], t.left[i] = m.World.People.At(score.Who).Name, score.Left
	}
	if t.turn < 0 || t.turn >= t.players {
		return tally{}
	}
	var scored, flying int32
	for _, dart := range match.Darts[:min(len(match.Darts), darts.PerTurn)] {
		if m.Seconds < (dart.Thrown + landsAfter).Seconds() {
			flying += dart.Points
			continue
		}
		t.points[t.landed], scored = dart.Points, scored+dart.Points
		t.landed++
	}
	switch t.bust = match.Bust && t.landed == len(match.Darts); {
	case !match.Bust:
		t.left[t.turn] += flying
	case !t.bust: // the rules have already given the turn back
		t.left[t.turn] -= scored
	}
	return t
}

// scoreboard is one as last chalked.
type scoreboard struct {
	says  tally
	model *mesh.Model
}

func (s *Scene) addScoreboard(m Moment, board *bar.Piece, match state.Match) {
	id, says := state.ID(board.ID), tallyOf(m, match)
	b := s.scoreboards[id]
	if b == nil || b.says != says {
		b = &scoreboard{says, scoreboardModel(says.picture())}
		s.scoreboards[id] = b
	}
	s.add(view.Object{Model: b.model, Transform: standing(darts.OnBoard(m.World, id, space.Spot{scoreboardAside, 0}), board.Heading)})
	s.fixTo(len(s.list.Objects)-1, m.World.Layout(m.venue()), id)
}

// scoreboardModel faces +X, with its origin as far from the wall as the face of the dartboard.
func scoreboardModel(picture *image.RGBA) *mesh.Model {
	const rail, deep, w, h = 0.04, 0.045, scoreboardWide, scoreboardHigh
	d := kit.Fine
	level := d.Box(w+2*rail, rail, deep, 0.01).Move(0, (h+rail)/2, deep/2)
	frame := kit.Join(level, level.TurnZ(180), d.Box(rail, h+0.01, deep, 0.01).Move((w+rail)/2, 0, deep/2).BothX(),
		d.Box(w*0.8, 0.016, 0.085, 0.006).Move(0, -h/2-rail, 0.045)).Paint(mesh.Hex(0x96622F))
	stick := d.Cylinder(6, 0.008, 0.07, 0.002).TurnZ(90).Move(0.17, -h/2-rail+0.016, 0.068).Paint(chalkWhite())
	slate := kit.Quad(w, h).Move(0, 0, 0.025).Of(mesh.Material{Texture: picture, Glow: 0.8})
	return mesh.Single(kit.Join(frame, stick, slate).TurnY(90).Move(-darts.Face, 0, 0).Mesh())
}

func (t tally) picture() *image.RGBA {
	const margin, footer = 10, 250
	s, white := newSlate(slateWide), chalkWhite()
	if t.players == 0 {
		s.write("DARTS", image.Rect(margin, 12, slateWide-margin, 92), centred, playerColor(2))
		s.rule(image.Rect(36, 92, slateWide-36, 97), playerColor(2))
		s.write("Fancy", image.Rect(margin, 106, slateWide-margin, 172), centred, white)
		s.write("a game?", image.Rect(margin, 162, slateWide-margin, 228), centred, white)
		s.write(strconv.Itoa(darts.Start)+" to zero", image.Rect(margin, footer-4, slateWide-margin, slateHigh-22), centred, playerColor(1))
		return s.picture()
	}
	high := min(76, (footer-margin)/t.players)
	for i := range t.players {
		top := (footer-high*t.players)/2 + i*high
		color := playerColor(i)
		if i == t.turn {
			// Whose turn it is shows by shape too: their line is boxed.
			s.box(image.Rect(4, top+1, slateWide-4, top+high-1), color)
		}
		s.write(t.names[i], image.Rect(margin+4, top+high/2-26, 157, top+high/2+26), flushLeft, color)
		s.write(strconv.Itoa(int(t.left[i])), image.Rect(168, top-2, slateWide-margin-4, top+high+2), flushRight, white)
	}
	below := image.Rect(margin, footer+2, slateWide-margin, slateHigh-2)
	switch s.rule(image.Rect(margin, footer, slateWide-margin, footer+3), white); {
	case t.bust:
		s.write("BUST!", below, centred, mesh.Hex(0xFF8A70))
	case t.left[t.turn] == 0:
		s.write("WINNER!", below, centred, playerColor(t.turn))
	default:
		for i, points := range t.points {
			text, wide := "–", below.Dx()/len(t.points)
			if i < t.landed {
				text = strconv.Itoa(int(points))
			}
			s.write(text, image.Rect(margin+i*wide+6, below.Min.Y, margin+(i+1)*wide-6, below.Max.Y), centred, playerColor(t.turn))
		}
	}
	return s.picture()
}
