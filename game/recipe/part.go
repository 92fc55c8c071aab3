package recipe

import (
	"slices"
	"strings"
)

// Item is an ingredient, a plate or a tool, whatever has been done to it.
type Item string

// Stage is what has been done to an item.
type Stage string

// Burnt is the last stage of all that goes on a hob.
const Burnt Stage = "burnt"

// Part is an item at a stage, as ITEM/STAGE.
type Part string

// The parts that rules look for.
const (
	CleanPlate   Part = "plate/clean"
	DirtyPlate   Part = "plate/dirty"
	Mop          Part = "mop/tool"
	Extinguisher Part = "extinguisher/tool"
	Napkins      Part = "napkins/tool"
	Cutlery      Part = "cutlery/tool"
	Poured       Part = "drink/poured"
	Mixed        Part = "drink/mixed"
)

// Item is the first half.
func (p Part) Item() Item {
	item, _, _ := strings.Cut(string(p), "/")
	return Item(item)
}

// Stage is the second.
func (p Part) Stage() Stage {
	_, stage, _ := strings.Cut(string(p), "/")
	return Stage(stage)
}

// Name is how a player would say it.
func (p Part) Name() string {
	switch stage := p.Stage(); {
	case p == "potato/cooked":
		return "chips"
	case stage == "whole", stage == "tool", p == CleanPlate, p == "flour/raw":
		return string(p.Item())
	case stage == "sauce":
		return string(p.Item()) + " sauce"
	case p == "flour/dough":
		return "dough"
	case p == "flour/rolled":
		return "pizza base"
	default:
		return string(stage) + " " + string(p.Item())
	}
}

func (p Part) isPlate() bool { return p == CleanPlate || p == DirtyPlate }

// Parts is one thing that can be picked up: any plate first, and then the rest in order, each once.
type Parts []Part

// Of puts parts in their order.
func Of(parts ...Part) Parts {
	return slices.SortedFunc(slices.Values(parts), func(a, b Part) int {
		switch {
		case a.isPlate() && !b.isPlate():
			return -1
		case b.isPlate() && !a.isPlate():
			return 1
		}
		return strings.Compare(string(a), string(b))
	})
}

// Is reports whether it is that one part.
func (ps Parts) Is(p Part) bool { return len(ps) == 1 && ps[0] == p }

// Plated reports whether it is a plate, with or without food.
func (ps Parts) Plated() bool { return len(ps) > 0 && ps[0].isPlate() }

// Tool reports whether it is one.
func (ps Parts) Tool() bool { return ps.Is(Mop) || ps.Is(Extinguisher) || ps.Setting() }

// Setting reports whether it is a tool that is laid on a table, for one party to use up.
func (ps Parts) Setting() bool { return ps.Is(Napkins) || ps.Is(Cutlery) }

// Drink reports whether it is one.
func (ps Parts) Drink() bool { return ps.Is(Poured) || ps.Is(Mixed) }

// Food is what can be eaten, drunk or binned of it.
func (ps Parts) Food() Parts {
	switch {
	case ps.Tool():
		return nil
	case ps.Plated():
		return ps[1:]
	}
	return ps
}

// Burnt reports whether it is past saving.
func (ps Parts) Burnt() bool { return len(ps) == 1 && ps[0].Stage() == Burnt }

// Within reports whether all its parts are among others.
func (ps Parts) Within(others Parts) bool {
	return !slices.ContainsFunc(ps, func(p Part) bool { return !slices.Contains(others, p) })
}

// Name is how a player would say it.
func (ps Parts) Name() string {
	if main, _ := Served(ps); main.ID != "" {
		return strings.ToLower(main.Name)
	}
	if len(ps) == 1 || ps.Plated() {
		return ps[0].Name()
	}
	names := make([]string, len(ps))
	for i, p := range ps {
		names[i] = p.Name()
	}
	return strings.Join(names, " and ")
}
