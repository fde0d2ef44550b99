package main

import (
	"context"
	"image"

	"github.com/ccx-go/engine/bench/internal/harness"
	"github.com/ccx-go/engine/bench/web/internal/flock"
	"github.com/ccx-go/engine/internal/tests/chromium"
)

const (
	// Chromium optimises JavaScript and WebAssembly only once they have run for a while.
	warmUpFrames = 60
	turnFrames   = 5
)

// row is one line of the results.
type row struct {
	name     string
	pictures int
	most     float64 // the target, as a multiple of PixiJS
}

func allRows() []row { return []row{{"one-image", 1, 1.4}, {"eight-images", mostPictures, 1.8}} }

// sample is what one engine did in a row.
type sample struct {
	engine
	millis      harness.Timings
	first, last image.Image // before and after the rounds
}

// measure plays a row in the tabs of one browser. The subject's sample comes first.
func measure(ctx context.Context, browser *chromium.Browser, address string, r row, opts options) ([]sample, error) {
	var players []*player
	var samples []sample
	for _, e := range []engine{subject, pixi, bare} {
		p, err := newPlayer(ctx, browser, address, e, r.pictures)
		if err != nil {
			return nil, err
		}
		_, err = p.play(ctx, warmUpFrames)
		if err != nil {
			return nil, err
		}
		first, err := p.tab.Screenshot(ctx)
		if err != nil {
			return nil, err
		}
		players, samples = append(players, p), append(samples, sample{engine: e, first: first})
	}
	for round := range opts.rounds {
		for turn := range players {
			// The order turns with each round, so that no engine always follows the same one.
			i := (round + turn) % len(players)
			millis, err := players[i].takeTurn(ctx)
			if err != nil {
				return nil, err
			}
			samples[i].millis = append(samples[i].millis, millis)
		}
	}
	for i, p := range players {
		var err error
		samples[i].last, err = p.tab.Screenshot(ctx)
		if err != nil {
			return nil, err
		}
	}
	if opts.profile != "" {
		return samples, players[0].profile(ctx, opts.rounds*turnFrames, opts.profile)
	}
	return samples, nil
}

// judge compares the first sample with the others.
func judge(r row, samples []sample) harness.Result {
	ours := samples[0]
	res := harness.Result{Name: r.name, Size: flock.Count, Millis: ours.millis.Median(), MeanMillis: ours.millis.Mean()}
	for _, s := range samples {
		res.MissIf(differentPixels(s.first, s.last) < leastMovedPixels, "%s drew nothing that moves", s.name)
	}
	for _, base := range samples[1:] {
		different := differentPixels(ours.last, base.last)
		c := harness.Comparison{Name: base.name, Millis: base.millis.Median(), Different: &different}
		c.Ratio, c.MeanRatio = res.Millis/c.Millis, res.MeanMillis/base.millis.Mean()
		if base.engine == pixi {
			c.Most = r.most
			res.MissIf(c.Ratio > c.Most, "%.2f x %s is over %g", c.Ratio, c.Name, c.Most)
		}
		res.MissIf(different > mostDifferentPixels, "%.2f%% of pixels differ from %s", 100*different, c.Name)
		res.Baselines = append(res.Baselines, c)
	}
	return res
}
