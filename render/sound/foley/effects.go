// Package foley synthesises everything but the music: effects as clips, and voices and weather as they play.
package foley

import "nightcap/render/sound/dsp"

// Effect is a short sound.
type Effect uint8

// The effects.
const (
	Step Effect = iota
	WetStep
	Land
	Sit
	Stand
	Shake
	Pour
	Clink
	SetDown
	Sip
	Crunch
	Smash
	Break
	Mallet
	Slide
	Coins
	Dart
	Win
	Clap
	Bell
	Peal
	DoorOpens
	DoorShuts
	Push
	Flick
	Tread
	Whisk
	PickUp
	PickUpPlate
	PutFood
	PutPlate
	PutTool
	Combine
	Toss
	Catch
	Splat
	Topple
	Bin
	Done
	Ding
	Warning
	Scorch
	Ignite
	Douse
	Sparkle
	Bump
	Squelch
	Chop
	Roll
	Scrub
	Rub
	Swab
	Beat
	Apron
	Ready
	Callers
	Beckon
	Pencil
	Delivery
	Till
	Tick
	Tock
	DayWon
	RunWon
	RunLost
	Servo
	Mix
	Blend
	Slosh
	Fling
	Phone
	Purchase
	Sale
	Discovery
	Star
	Vote
	Card
	Crumple
	Tap
	Fanfare
	Refusal
	Message
	Shutter
	Knock
	Effects // how many there are
)

type recipe struct {
	name     string
	takes    int // what is heard often has several, so that it does not sound like a machine
	seconds  float64
	decibels float64 // its peak, from nearby
	waver    float64 // by what share its pitch may differ each time
	make     func(*dsp.Take)
}

var recipes = [Effects]recipe{
	Step:        {"step", 4, 0.2, -15, 0.07, step},
	WetStep:     {"wet-step", 3, 0.24, -16, 0.07, wetStep},
	Land:        {"land", 1, 0.35, -11, 0.06, land},
	Sit:         {"sit", 2, 0.6, -16, 0.08, sit},
	Stand:       {"stand", 1, 0.45, -23, 0.08, stand},
	Shake:       {"shake", 3, 0.25, -13, 0.03, shake},
	Pour:        {"pour", 1, 1.1, -13, 0.05, pour},
	Clink:       {"clink", 2, 1.2, -8, 0.06, clink},
	SetDown:     {"set-down", 2, 0.35, -11, 0.07, setDown},
	Sip:         {"sip", 2, 0.85, -18, 0.08, sip},
	Crunch:      {"crunch", 2, 0.75, -11, 0.08, crunch},
	Smash:       {"smash", 2, 1.6, -4, 0.06, smash},
	Break:       {"break", 1, 1.4, -3, 0.07, breaking},
	Mallet:      {"mallet", 2, 0.3, -10, 0.04, mallet},
	Slide:       {"slide", 1, 1.5, -12, 0.02, slide},
	Coins:       {"coins", 1, 0.8, -16, 0.05, coins},
	Dart:        {"dart", 1, 0.35, -8, 0.06, dart},
	Win:         {"win", 1, 1.7, -11, 0, win},
	Clap:        {"clap", 3, 0.12, -11, 0.1, clap},
	Bell:        {"bell", 1, 1.9, -12, 0.005, bell},
	Peal:        {"peal", 1, 3, -6, 0.002, peal},
	DoorOpens:   {"door-opens", 1, 0.6, -14, 0.06, doorOpens},
	DoorShuts:   {"door-shuts", 1, 0.4, -9, 0.05, doorShuts},
	Push:        {"push", 1, 0.4, -13, 0.04, push},
	Flick:       {"flick", 1, 0.2, -13, 0.05, flick},
	Tread:       {"tread", 1, 0.3, -12, 0.05, tread},
	Whisk:       {"whisk", 1, 1.2, -12, 0.02, whisk},
	PickUp:      {"pick-up", 2, 0.18, -13, 0.08, pickUp},
	PickUpPlate: {"pick-up-plate", 2, 0.3, -13, 0.06, pickUpPlate},
	PutFood:     {"put-food", 2, 0.22, -11, 0.08, putFood},
	PutPlate:    {"put-plate", 2, 0.45, -10, 0.05, putPlate},
	PutTool:     {"put-tool", 1, 0.5, -10, 0.05, putTool},
	Combine:     {"combine", 1, 0.4, -11, 0.04, combine},
	Toss:        {"toss", 1, 0.42, -13, 0.08, toss},
	Catch:       {"catch", 1, 0.22, -9, 0.08, catch},
	Splat:       {"splat", 2, 0.4, -9, 0.08, splat},
	Topple:      {"topple", 1, 1.3, -5, 0.04, topple},
	Bin:         {"bin", 1, 0.7, -10, 0.05, bin},
	Done:        {"done", 1, 0.4, -14, 0, done},
	Ding:        {"ding", 1, 1.3, -10, 0, ding},
	Warning:     {"warning", 1, 0.2, -13, 0, warning},
	Scorch:      {"scorch", 1, 0.9, -11, 0.04, scorch},
	Ignite:      {"ignite", 1, 1.2, -6, 0.05, ignite},
	Douse:       {"douse", 1, 1.1, -11, 0.05, douse},
	Sparkle:     {"sparkle", 1, 0.6, -14, 0.03, sparkle},
	Bump:        {"bump", 2, 0.3, -10, 0.1, bump},
	Squelch:     {"squelch", 3, 0.3, -12, 0.09, squelch},
	Chop:        {"chop", 3, 0.16, -9, 0.05, chop},
	Roll:        {"roll", 2, 0.45, -15, 0.05, roll},
	Scrub:       {"scrub", 3, 0.36, -14, 0.07, scrub},
	Rub:         {"rub", 2, 0.36, -17, 0.08, rub},
	Swab:        {"swab", 2, 0.46, -14, 0.07, swab},
	Beat:        {"beat", 2, 0.28, -10, 0.08, beat},
	Apron:       {"apron", 1, 0.45, -15, 0.05, apron},
	Ready:       {"ready", 1, 0.6, -12, 0, ready},
	Callers:     {"callers", 1, 1.5, -12, 0, callers},
	Beckon:      {"beckon", 1, 0.6, -11, 0.04, beckon},
	Pencil:      {"pencil", 1, 0.65, -15, 0.05, pencil},
	Delivery:    {"delivery", 1, 0.8, -10, 0, delivery},
	Till:        {"till", 1, 1.2, -9, 0.01, till},
	Tick:        {"tick", 1, 0.1, -12, 0, tick},
	Tock:        {"tock", 1, 0.1, -13, 0, tock},
	DayWon:      {"day-won", 1, 1.8, -8, 0, dayWon},
	RunWon:      {"run-won", 1, 3.2, -6, 0, runWon},
	RunLost:     {"run-lost", 1, 2.6, -8, 0, runLost},
	Servo:       {"servo", 2, 0.45, -19, 0.05, servo},
	Mix:         {"mix", 2, 0.6, -17, 0.01, mix},
	Blend:       {"blend", 2, 0.65, -17, 0.01, blend},
	Slosh:       {"slosh", 2, 0.65, -17, 0.04, slosh},
	Fling:       {"fling", 1, 0.7, -10, 0.05, fling},
	Phone:       {"phone", 1, 1.25, -12, 0, phone},
	Purchase:    {"purchase", 1, 0.9, -11, 0, purchase},
	Sale:        {"sale", 1, 0.9, -13, 0, sale},
	Discovery:   {"discovery", 1, 1.2, -11, 0, discovery},
	Star:        {"star", 1, 2, -9, 0, star},
	Vote:        {"vote", 1, 0.45, -11, 0.03, vote},
	Card:        {"card", 1, 1.5, -10, 0, card},
	Crumple:     {"crumple", 1, 0.42, -15, 0.08, crumple},
	Fanfare:     {"fanfare", 1, 2, -10, 0, fanfare},
	Tap:         {"tap", 1, 0.09, -19, 0.02, tap},
	Refusal:     {"refusal", 1, 0.42, -16, 0, refusal},
	Message:     {"message", 1, 0.55, -19, 0, message},
	Shutter:     {"shutter", 1, 0.22, -12, 0, shutter},
	Knock:       {"knock", 1, 0.75, -8, 0.03, atTheDoor},
}

func (e Effect) String() string { return recipes[e].name }

// Library holds the takes of every effect.
type Library [Effects][]*dsp.Clip

// NewLibrary synthesises them.
func NewLibrary() *Library {
	var l Library
	var take dsp.Take
	for effect, r := range recipes {
		take.Dice = dsp.DiceOf(r.name)
		for range r.takes {
			take.Begin(r.seconds)
			r.make(&take)
			l[effect] = append(l[effect], take.Finish(r.decibels))
		}
	}
	return &l
}

// Pick chooses a take, and a speed at which to play it.
func (l *Library) Pick(e Effect, dice *dsp.Dice) (*dsp.Clip, float64) {
	return l[e][dice.Below(len(l[e]))], 1 + recipes[e].waver*dice.Between(-1, 1)
}
