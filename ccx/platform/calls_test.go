package platform

import (
	"errors"
	"testing"

	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/store"
)

// nextProcess starts the game again on the same folder, without a word to the first.
func (p *phone) nextProcess(launch func(*phone) error) *phone {
	next := newPhoneIn(p.t, p.dir, launch)
	next.frames(2)
	return next
}

func TestACallThatTheGameIsNotThereToHearIsHeardOnceAtItsNextStart(t *testing.T) {
	for name, leave := range map[string]func(t *testing.T) *phone{
		"before the first frame": func(t *testing.T) *phone { return newPhone(t, plain) },
		"after Quit": func(t *testing.T) *phone {
			p := newPhone(t, plain)
			p.Foreground()
			p.frames(1)
			p.Quit()
			return p
		},
		"after a failed launch": func(t *testing.T) *phone {
			p := newPhone(t, func(*phone) error { return errors.New("no level") })
			_ = p.frame()
			return p
		},
		"after a panic": func(t *testing.T) *phone {
			p := newPhone(t, plain)
			p.Foreground()
			p.frames(1)
			p.director.Post(func() { panic("oops") })
			_ = p.frame()
			return p
		},
	} {
		t.Run(name, func(t *testing.T) {
			first := leave(t)
			first.Call("bought", "gems")
			first.Call("reward", "星")
			second := first.nextProcess(plain)
			second.want("event.Launched", "platform.Call{bought gems}", "platform.Call{reward 星}")
			second.nextProcess(plain).want("event.Launched")
		})
	}
}

func TestAnInheritedCallWaitsForAnObserverAndANewOneDoesNot(t *testing.T) {
	first := newPhone(t, plain)
	first.Call("bought", "gems")
	second := first.nextProcess(func(p *phone) error {
		p.hearingCalls.Cancel()
		return nil
	})
	second.Call("unobserved", "")
	second.frames(3)
	second.want("event.Launched")
	hear[Call](second)
	second.frames(3)
	second.want("platform.Call{bought gems}")
}

func TestACallBeforeTheLaunchWaitsForAnObserverInTheSameProcess(t *testing.T) {
	p := newPhone(t, func(p *phone) error {
		p.hearingCalls.Cancel()
		return nil
	})
	p.Call("bought", "gems")
	p.frames(3)
	p.want("event.Launched")
	hear[Call](p)
	p.frames(3)
	p.want("platform.Call{bought gems}")
}

type fullDisk struct{}

func (fullDisk) CallbackReturned() {}
func (fullDisk) CallbackPanicked() {}
func (fullDisk) WriteNow() error   { return errors.New("no space left") }

func TestACallStaysOnDiskWhenWhatCameOfItCannotBeSaved(t *testing.T) {
	first := newPhone(t, func(p *phone) error {
		p.director.AddSaver(fullDisk{})
		return nil
	})
	first.Call("bought", "gems")
	first.frames(3)
	first.want("event.Launched", "platform.Call{bought gems}")
	first.nextProcess(plain).want("event.Launched", "platform.Call{bought gems}")
}

func TestWhatCameOfAnInheritedCallIsSavedBeforeTheCallIsForgotten(t *testing.T) {
	first := newPhone(t, plain)
	first.Call("bought", "gems")
	second := first.nextProcess(func(p *phone) error {
		saves := ccx.ServiceIn[*store.Service](p.director)
		event.Observe(p.director.Events(), func(Call) { _ = store.Set(saves, "trips", 7) })
		return saves.Flush() // the next write that nobody asks for is a second away
	})
	if got := second.savedTrips(); got != 7 {
		t.Errorf("the save says %d", got)
	}
}

func TestACallThatMakesTheGamePanicIsNotHeardAgainButThoseBehindItAre(t *testing.T) {
	first := newPhone(t, func(p *phone) error {
		event.Observe(p.director.Events(), func(Call) { panic("oops") })
		return nil
	})
	first.Call("bad", "")
	first.Call("good", "")
	first.Background()
	if first.frame() == nil {
		t.Fatal("the game went on")
	}
	first.nextProcess(plain).want("event.Launched", "platform.Call{good }")
}

func TestAPasteIsNoNamedCall(t *testing.T) {
	p := newPhone(t, plain)
	p.Call("ccx.pasted", "before the launch, and not asked for")
	p.frames(2)
	stage := p.director.Stage()
	hear[event.Text](p)
	hear[ccx.ShellCall](p)
	stage.Notify(event.Copy{Text: "code"})
	stage.Notify(event.TextFocus{Editing: true})
	stage.Notify(event.Paste{})
	p.Call("ccx.pasted", "secret")
	p.frames(2)
	p.want("event.Launched", `shell ccx.copy "code"`, `shell ccx.paste ""`, "event.Text{0 secret [0 0]}")
}

func TestCallsThatWaitForAnObserverCostATickNoGarbage(t *testing.T) {
	garbageWith := func(calls int) float64 {
		p := newPhone(t, func(p *phone) error {
			p.hearingCalls.Cancel()
			return nil
		})
		for range calls {
			p.Call("bought", "gems")
		}
		p.frames(3)
		return testing.AllocsPerRun(100, func() { _ = p.game.Update() })
	}
	if with, without := garbageWith(5), garbageWith(0); with > without {
		t.Errorf("%v allocations in a tick while calls wait, and otherwise %v", with, without)
	}
}

func TestCallsThatWaitedAreHeardBeforeANewOne(t *testing.T) {
	p := newPhone(t, func(p *phone) error {
		p.hearingCalls.Cancel()
		return nil
	})
	p.Call("first", "")
	p.Call("second", "")
	p.frames(3)
	p.want("event.Launched")
	hear[Call](p)
	p.Call("third", "")
	p.Background() // there are no more frames
	p.want("platform.Call{first }", "platform.Call{second }", "platform.Call{third }", "event.Background")
}
