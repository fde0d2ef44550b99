package skeleton_test

import (
	"fmt"
	"log"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/asset"
	"github.com/ccx-go/engine/ccx/ccxtest"
	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/skeleton"
	"github.com/ccx-go/engine/ccx/sound"
)

const stepper = `'bones':[{'name':'root'}],
'events':{'step':{'audio':'step.wav','volume':0.5,'balance':-1},'plain':{}},
'animations':{'walk':{'events':[{'time':0.1,'name':'step'},{'time':0.2,'name':'plain'},{'time':0.3,'name':'step','volume':0},
	{'time':0.5,'name':'step','balance':1}]}}`

func requestsOf(s *skeleton.Skeleton) *[]event.SoundRequest {
	var requests []event.SoundRequest
	scene.Observe(s, func(r event.SoundRequest) { requests = append(requests, r) })
	return &requests
}

func TestASpineEventWithAudioAsksForItsSoundThoughNobodyListens(t *testing.T) {
	g, s := run(t, filesFor(stepper))
	requests := requestsOf(s)
	s.Play("walk")
	g.Advance(1)
	if got, want := fmt.Sprint(*requests), "[{step.wav 0.5 0 -1} {step.wav 0.5 0 1}]"; got != want {
		t.Errorf("it asked for %s, want %s", got, want)
	}
}

func TestASoundKeyPlaysOnlyIfItNamesAFile(t *testing.T) {
	files := filesFor("")
	files["a.json"] = &fstest.MapFile{Data: []byte(`{"version":"5.5","frameRate":10,"armature":[{"name":"a","bone":[{"name":"root"}],
		"animation":[{"name":"walk","duration":4,"frame":[{"duration":2,"sound":"200025"},{"duration":2,"sound":"step.ogg"}]}]}]}`)}
	g, s := run(t, files)
	requests, heard := requestsOf(s), ""
	s.OnEvent(func(e skeleton.Event) {
		if e.Kind == skeleton.Sound {
			heard += fmt.Sprintf("%s=%q ", e.Name, e.Sound.File)
		}
	})
	s.Play("walk")
	g.Advance(1)
	if got, want := fmt.Sprint(heard, *requests), `200025="" step.ogg="step.ogg" [{step.ogg 1 0 0}]`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestAMissingSoundIsLoggedOnceAndTheAnimationGoesOn(t *testing.T) {
	var logged strings.Builder
	defer log.SetOutput(log.Writer())
	log.SetOutput(&logged)
	laps := 0
	g := ccxtest.Start(t, ccx.App{Assets: filesFor(stepper), Services: []ccx.Service{&sound.Service{}}, Launch: func(d *ccx.Director) error {
		s, root := skeleton.New(asset.Must(skeleton.Load(d.Assets(), "a.json"))), scene.New()
		s.Loop("walk")
		s.OnEvent(func(e skeleton.Event) {
			if e.Kind == skeleton.Looped {
				laps++
			}
		})
		root.AddChild(s)
		d.RunWithScene(root)
		return nil
	}})
	g.Advance(2.2)
	if lines := strings.Count(logged.String(), "\n"); laps != 4 || lines != 1 || !strings.Contains(logged.String(), "step.wav") {
		t.Errorf("%d laps, want 4; logged %q, want one line that names the file", laps, logged.String())
	}
}
