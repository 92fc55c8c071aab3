package visit

import (
	"errors"
	"time"

	"nightcap/cmd/internal/settings"
	"nightcap/game/refusal"
	"nightcap/game/state"
)

// askAfter is how long a guest is alone before they are asked about it.
const askAfter = 8 * time.Second

// ErrGoHome is what Answer gives when the answer was to end the visit.
var ErrGoHome = errors.New("you have gone home")

// Topic says what a question is about.
type Topic string

// The topics.
const (
	GoOnAlone    Topic = "go-on-alone"
	TakeProgress Topic = "take-progress"
	StandIn      Topic = "stand-in"
)

// Question waits for a yes or a no. It goes away if it stops mattering. Without a Topic there is none.
type Question struct {
	Topic                Topic
	Title, Text, Yes, No string
}

// Question is what the player is being asked.
func (v *Visit) Question() Question { return v.asked }

func (v *Visit) question() Question {
	alone := v.search.goal == forAnyone || v.hosting != nil && v.hosting.unsure
	switch {
	case alone && time.Since(v.search.since) > askAfter:
		return Question{GoOnAlone, "Go on alone?", "Everyone else is out of reach. The game keeps looking for them while you decide.", "Go on alone", "Go home"}
	case v.offer != nil:
		text := v.offer.Name + " kept your bar going after you left. Carrying on from there puts everyone's coins, bags and seats as they " +
			"were when that night ended. What has happened here since is kept aside as a save."
		return Question{TakeProgress, "Carry on from their night?", text, "Carry on from theirs", "Keep mine"}
	case v.hosting == nil && v.own == nil && v.config.willingness() == state.Unasked:
		const text = "If a host leaves, your computer could keep their bar going, and it could pass on traffic for a friend who " +
			"cannot get through. You would see each other's addresses. You can change this in Settings."
		return Question{StandIn, "Stand in as host?", text, "Gladly", "No thanks"}
	}
	return Question{}
}

func (v *Visit) ask() {
	if q := v.question(); q != v.asked {
		if v.asked = q; q.Topic != "" {
			v.Asked.Emit(q)
		}
	}
}

// Answer answers the Question.
func (v *Visit) Answer(yes bool) error {
	topic := v.asked.Topic
	v.asked = Question{}
	switch topic {
	case GoOnAlone:
		if !yes {
			return ErrGoHome
		}
		return v.goOnAlone()
	case TakeProgress:
		return v.answerOffer(yes)
	case StandIn:
		return v.config.Settings.Change(func(s *settings.Settings) {
			if s.StandIn = settings.No; yes {
				s.StandIn = settings.Yes
			}
		})
	}
	return refusal.NotAsked
}
