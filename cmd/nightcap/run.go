package main

import (
	"cmp"
	"context"
	"encoding/binary"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"nightcap/assets/model"
	"nightcap/cmd/internal/barfile"
	benchmark "nightcap/cmd/internal/bench"
	"nightcap/cmd/internal/console"
	checkup "nightcap/cmd/internal/doctor"
	"nightcap/cmd/internal/settings"
	"nightcap/cmd/internal/visit"
	"nightcap/cmd/internal/window"
	"nightcap/net/identity"
	"nightcap/net/invite"
	"nightcap/net/peer"
)

// revision is the commit that the program was built from. The Makefile sets it.
var revision string

func run(ctx context.Context, o options, launched time.Time) error {
	switch o.verb {
	case help:
		fmt.Print(o.help)
		return nil
	case version:
		fmt.Printf("nightcap %s, protocol %d\n", cmp.Or(revision, "(development)"), peer.Version)
		return nil
	case check:
		err := barfile.Check(o.argument, os.Stdout)
		if err == nil {
			fmt.Fprintln(os.Stderr, "nightcap: no problems found")
		}
		return err
	case bench:
		return benchmark.Run(ctx, os.Stdout, benchmark.Options{
			Scene: o.scene, People: o.people, Size: o.size, Renderer: o.renderer, Headless: o.headless, JSON: o.json, Launched: launched,
		})
	}

	dir, err := dataDir(o.data)
	if err != nil {
		return err
	}
	config := visit.Config{Data: dir, Models: model.NewStore(dir), Name: o.name, Seed: o.seed, Headless: o.headless, Dedicated: o.dedicated}
	if config.Identity, err = identity.Load(dir); err != nil {
		return err
	}
	var notices []string
	notice := func(err error) {
		if err != nil {
			notices = append(notices, oneLine(err))
			fmt.Fprintln(os.Stderr, "nightcap:", oneLine(err))
		}
	}
	config.Settings, err = settings.Load(dir)
	notice(err)
	if config.Network, err = network(o, &config.Settings.Value); err != nil {
		return err
	}
	if o.verb == doctor {
		return checkup.Run(ctx, os.Stdout, config.Network)
	}
	config.Friends, err = settings.LoadFriends(dir)
	notice(err)
	config.Character, err = settings.LoadCharacter(dir, binary.LittleEndian.Uint64(config.Identity.PlayerKey()))
	notice(err)

	var invitation invite.Invitation
	var open func(visit.Config) (*visit.Visit, error)
	switch o.verb {
	case play:
		open = func(c visit.Config) (*visit.Visit, error) { return visit.Play(c, o.argument) }
	case host:
		open = func(c visit.Config) (*visit.Visit, error) { return visit.Host(c, o.argument) }
	case join:
		if invitation, err = visit.Find(&config.Friends.Value, o.argument); err != nil {
			return err
		}
		open = func(c visit.Config) (*visit.Visit, error) {
			return visit.Join(c, invitation, console.Progress(os.Stdout))(ctx)
		}
	}
	if o.headless {
		v, err := open(config)
		if err != nil {
			return err
		}
		return console.Headless(ctx, v, config.Settings, os.Stdin, os.Stdout, o.size)
	}
	w := window.Options{Config: config, Settings: config.Settings, Renderer: o.renderer, Size: o.size, Open: open, Notices: notices}
	if o.verb == join {
		w.Open, w.Join = nil, &invitation
	}
	if o.console {
		w.In, w.Out = os.Stdin, os.Stdout
	}
	return window.Run(ctx, w)
}

func dataDir(chosen string) (string, error) {
	var err error
	if chosen == "" {
		chosen, err = os.UserConfigDir()
		chosen = filepath.Join(chosen, "nightcap")
	}
	if err == nil {
		err = os.MkdirAll(chosen, 0o700)
	}
	if err != nil {
		return "", fmt.Errorf("there is nowhere to keep your identity (%w); choose a folder with --data", err)
	}
	return chosen, nil
}
