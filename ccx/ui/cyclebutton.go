package ui

import (
	"fmt"
	"slices"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/pool"
	"github.com/ccx-go/engine/ccx/schedule"
)

// CycleButton shows one of several options, and the next at each click. It is as large as the largest.
type CycleButton struct {
	Button
	options  []cycleOption
	selected int
	changed  callbacks[int]
}

type cycleOption struct {
	text  string
	skins Skins
}

// NewCycleButton returns a button that goes through texts. changed hears the index of the one that it goes to.
// It panics if there is no option of the index selected.
func NewCycleButton(texts []string, selected int, changed func(index int)) *CycleButton {
	b := new(CycleButton)
	for _, text := range texts {
		b.options = append(b.options, cycleOption{text: text})
	}
	return b.startCycle(selected, changed)
}

// NewImageCycleButton is [NewCycleButton] for the game's own images. It panics on an option without a Normal frame.
func NewImageCycleButton(images []Skins, selected int, changed func(index int)) *CycleButton {
	if i := slices.IndexFunc(images, func(s Skins) bool { return s.Normal.Frame == nil }); i >= 0 {
		panic(fmt.Sprintf("ui: option %d of NewImageCycleButton has a nil frame; check the error of whatever loaded it", i))
	}
	b := new(CycleButton)
	for _, skins := range images {
		b.options = append(b.options, cycleOption{skins: skins})
	}
	return b.startCycle(selected, changed)
}

func (b *CycleButton) startCycle(selected int, changed func(int)) *CycleButton {
	b.changed.add(changed)
	b.advance = func() {
		b.SetSelected((b.selected + 1) % len(b.options))
		b.changed.call(b.selected)
	}
	b.start("", kind{measure: b.measureOptions, resources: b.appendOptions}, nil)
	b.SetSelected(selected)
	return b
}

// OnChange adds a function that hears the index of the option that the player goes to.
func (b *CycleButton) OnChange(f func(index int)) schedule.Handle { return b.changed.add(f) }

// Selected returns the index of the option on show.
func (b *CycleButton) Selected() int { return b.selected }

// SetSelected shows an option. It panics if there is no such option.
func (b *CycleButton) SetSelected(index int) {
	if index < 0 || index >= len(b.options) {
		panic(fmt.Sprintf("ui: option %d of a cycle button of %d; they count from 0", index, len(b.options)))
	}
	b.selected = index
	if option := b.options[index]; option.skins.Normal.Frame != nil {
		b.SetSkins(option.skins)
	} else {
		b.SetText(option.text)
	}
}

func (b *CycleButton) measureOptions() geom.Size {
	b.frameRoom = geom.Size{}
	for i := range b.options {
		b.frameRoom = larger(b.frameRoom, b.options[i].skins.Normal.size())
	}
	size, shown := b.frameRoom, b.source
	for _, option := range b.options {
		b.put(option.text)
		size = larger(size, b.measureButton())
	}
	b.put(shown)
	return larger(size, b.measureButton())
}

func (b *CycleButton) appendOptions(list []pool.Counted) []pool.Counted {
	for i := range b.options {
		list = b.options[i].skins.appendResources(list)
	}
	return b.skins.appendResources(list)
}
