package timeline_test

import (
	"fmt"
	"image/color"
	"math"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/action"
	"github.com/ccx-go/engine/ccx/ease"
	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/timeline"
	"github.com/ccx-go/engine/internal/tests/testenv"
)

// A rig is a running root with one child, "n", and a player whose events it notes.
type rig struct {
	*timeline.Player
	director    *ccx.Director
	scene       *scene.Scene
	root, child *scene.Node
	tick        int
	heard       []string
}

func newRig(t interface{ Cleanup(func()) }, clips ...timeline.Clip) *rig {
	r := &rig{director: ccx.NewDirector(ccx.App{}), scene: scene.New(), root: scene.NewNode(), child: scene.NewNode()}
	t.Cleanup(func() { r.director.Close() })
	r.child.SetName("n")
	r.root.AddChild(r.child)
	r.scene.AddChild(r.root)
	r.director.RunWithScene(r.scene)
	r.step(1)
	r.tick = 0
	r.Player = timeline.Attach(r.root, timeline.New(clips...))
	r.OnEvent(func(e timeline.Event) {
		r.heard = append(r.heard, fmt.Sprint(r.tick, " ", [...]string{"", "sound ", "looped ", "completed "}[e.Kind], e.Name))
	})
	return r
}

func (r *rig) step(ticks int) {
	for range ticks {
		r.tick++
		if err := r.director.Step(1.0 / 60); err != nil {
			panic(err)
		}
	}
}

func (r *rig) expectHeard(t *testing.T, want string) {
	t.Helper()
	if got := strings.Join(r.heard, ", "); got != want {
		t.Errorf("heard %q, want %q", got, want)
	}
}

func expectNear(t *testing.T, what string, got, want float64) {
	t.Helper()
	if !(math.Abs(got-want) < 1e-6) {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

// turn turns a node from 0 to 60 degrees in a second.
func turn(target string) timeline.Track {
	return timeline.Rotation(target, timeline.At(0, 0.0), timeline.At(1, 60.0))
}

func clip(name string, tracks ...timeline.Track) timeline.Clip {
	return timeline.Clip{Name: name, Tracks: tracks}
}

func TestEachTrackSetsItsProperty(t *testing.T) {
	s, frame := scene.NewSprite(nil), new(render.Frame)
	pairs := []timeline.Key[geom.Vec2]{timeline.At(2, geom.V(4, 8)), timeline.At(0, geom.V(2, 2))}
	score := 0
	own := timeline.Property[int]{Name: "score", Set: func(_ scene.Noder, v int) { score = v }, Lerp: func(a, b int, t float64) int { return a + int(float64(b-a)*t) }}
	p := timeline.Attach(s, timeline.New(clip("a", timeline.Position("", pairs...), timeline.Scale("", pairs...), timeline.Skew("", pairs...), timeline.RotationXY("", pairs...), timeline.Anchor("", pairs...),
		timeline.Opacity("", timeline.At(0, 0.0).Eased(ease.QuadraticIn), timeline.At(2, 1.0)), timeline.Color("", timeline.At(0, color.NRGBA{A: 255}), timeline.At(2, color.NRGBA{R: 200, A: 255})),
		timeline.Visible("", timeline.At(0, true), timeline.At(1, false)), timeline.LocalZ("", timeline.At(0.5, 3), timeline.At(2, 9)), timeline.Blend("", timeline.At(1.5, render.BlendAdd)),
		timeline.Frame("", timeline.At[*render.Frame](0, nil), timeline.At(1, frame)), own.Track("", timeline.At(0, 0), timeline.At(2, 100)))))
	p.Play("a")
	p.Advance(1)
	got := fmt.Sprint(s.Position(), geom.V(s.Scale()), geom.V(s.Skew()), geom.V(s.RotationXY()), s.Anchor(),
		s.Opacity(), s.Color().R, s.Visible(), s.LocalZ(), s.Blend() == render.BlendAdd, s.Frame() == frame, score)
	middle := geom.V(3, 5)
	if want := fmt.Sprint(middle, middle, middle, middle, middle, 0.25, 100, false, 3, true, true, 50); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestAHeldKeyJumpsAndLeavesTheNodeToTheGameMeanwhile(t *testing.T) {
	r := newRig(t, clip("a", timeline.Rotation("n", timeline.At(0, 10.0).Held(), timeline.At(1, 20.0))))
	r.Play("a")
	expectNear(t, "the first pose", r.child.Rotation(), 10)
	r.child.SetRotation(5)
	r.step(60)
	expectNear(t, "the game's rotation", r.child.Rotation(), 5)
	r.step(1)
	expectNear(t, "the last pose", r.child.Rotation(), 20)
}

func TestAnEventSaysHowFarIntoItsClipItLies(t *testing.T) {
	r := newRig(t, timeline.Clip{Name: "late", Start: 2, End: 3, Tracks: []timeline.Track{timeline.Events("n", timeline.At(2.25, "step"))}})
	var times []float64
	r.OnEvent(func(e timeline.Event) { times = append(times, e.Time) })
	r.Play("late")
	r.Advance(5)
	if got := fmt.Sprint(times); got != "[0.25 1]" {
		t.Errorf("the key and the end are at %s, want [0.25 1]", got)
	}
}

func TestEventsComeOnTimeAndAChainLosesNoTick(t *testing.T) {
	first := clip("first", timeline.Events("n", timeline.At(0, "start"), timeline.At(0.25, "step")), timeline.Sounds(timeline.At(0.5, event.SoundRequest{File: "a.wav"})))
	first.Next = "second"
	r := newRig(t, first, clip("second", turn("n")))
	r.Play("first")
	r.step(200)
	r.expectHeard(t, "1 start, 16 step, 31 sound a.wav, 31 completed first, 91 completed second")
}

func TestALoopKeepsTimeAndALongTickHasEveryLapsEvents(t *testing.T) {
	r := newRig(t, timeline.Clip{Name: "a", End: 0.11, Tracks: []timeline.Track{turn("n"), timeline.Events("", timeline.At(0.05, "e"))}})
	r.Loop("a")
	r.Advance(0.25)
	r.expectHeard(t, "0 e, 0 looped a, 0 e, 0 looped a")
	r.step(6000)
	expectNear(t, "the time", r.Time(), math.Mod(100.25, 0.11))
	r.Advance(1e12) // must end
}

func TestAFilmShowsWholeFramesOfItsRange(t *testing.T) {
	tracks := []timeline.Track{turn("n"), timeline.Events("", timeline.At(0.1, "before"), timeline.At(0.3, "within"))}
	r := newRig(t, timeline.Clip{Name: "a", Tracks: tracks, Start: 0.2, End: 0.4, FrameRate: 10})
	r.Loop("a")
	var poses []float64
	for range 7 {
		poses = append(poses, math.Round(r.child.Rotation()))
		r.step(3)
	}
	if got := fmt.Sprint(poses); got != "[12 12 18 18 24 24 12]" {
		t.Errorf("every third tick shows %s", got)
	}
	r.expectHeard(t, "6 within, 12 looped a")
}

func TestSpeedPauseSeekAndRanges(t *testing.T) {
	r := newRig(t, clip("a", turn("n"), timeline.Events("", timeline.At(0.5, "middle"))))
	r.Play("a")
	r.SetSpeed(0.5)
	r.step(21)
	expectNear(t, "at half speed", r.child.Rotation(), 10)
	r.Pause()
	r.Seek(0.75)
	r.step(10)
	expectNear(t, "after a seek in a pause", r.child.Rotation(), 45)
	r.Resume()
	r.root.Pause()
	r.step(10)
	r.root.Resume()
	r.step(2)
	expectNear(t, "after the root's pause", r.child.Rotation(), 46)
	r.expectHeard(t, "")
	r.PlayRange("a", 0.1, 0.2)
	r.step(60)
	expectNear(t, "at the end of a range", r.child.Rotation(), 12)
	r.LoopRange("a", 0.5, 9)
	r.Seek(1.25)
	expectNear(t, "after a seek past the end of a loop", r.child.Rotation(), 45)
}

func TestResetPutsBackOnlyWhatOtherClipsAnimateAndAFadeEasesThat(t *testing.T) {
	r := newRig(t, clip("turn", turn("n")), clip("keep"), timeline.Clip{Name: "reset", Reset: true, End: 2, Tracks: []timeline.Track{timeline.Opacity("n", timeline.At(0, 0.0))}})
	r.Play("turn")
	r.Advance(1)
	r.Play("keep")
	expectNear(t, "without Reset", r.child.Rotation(), 60)
	r.SetFade(1)
	r.Play("reset")
	for _, want := range []float64{0.75, 0.5, 0.25, 0, 0} {
		r.Advance(0.25)
		expectNear(t, "the rotation", r.child.Rotation(), 60*want)
		expectNear(t, "the opacity", r.child.Opacity(), want)
	}
}

func TestANestedClipFollowsItsKeysAndTheOuterPlayer(t *testing.T) {
	r := newRig(t)
	inner := timeline.Attach(r.child, timeline.New(clip("spin", turn(""))))
	timeline.Attach(r.root, timeline.New(timeline.Clip{Name: "a", End: 9, Tracks: []timeline.Track{timeline.Nested("n",
		timeline.At(0, timeline.Cue{Clip: "spin", Mode: timeline.Looping}), timeline.At(3, timeline.Cue{Clip: "spin", Mode: timeline.Still, Time: 0.5}), timeline.At(4, timeline.Cue{Clip: "spin", Time: 0.25}))}}))
	r.SetFade(1)
	r.SetSpeed(2)
	r.Play("a")
	r.step(40)
	expectNear(t, "in the second lap", r.child.Rotation(), 20)
	r.Pause()
	r.step(5)
	expectNear(t, "in a pause", r.child.Rotation(), 20)
	for seconds, want := range map[float64]float64{2.25: 15, 3.9: 30, 4.5: 45, 8: 60} {
		r.Seek(seconds)
		expectNear(t, fmt.Sprint("at ", seconds), r.child.Rotation(), want)
	}
	r.child.Detach()
	r.scene.AddChild(r.child)
	inner.Play("spin")
	r.step(11)
	expectNear(t, "out of the outer tree", r.child.Rotation(), 10)
}

func TestTheActionWaitsForItsClipAndCanBeSkipped(t *testing.T) {
	r := newRig(t, clip("a", turn("n"), timeline.Events("", timeline.At(0.5, "middle"))))
	then := action.Call(func() { r.heard = append(r.heard, "then") })
	r.root.RunAction(action.Sequence(timeline.Animate("a"), then))
	r.step(60)
	r.expectHeard(t, "31 middle")
	r.step(2)
	r.expectHeard(t, "31 middle, 61 completed a, then")
	r.heard = nil
	r.root.SkipAction(r.root.RunAction(timeline.Animate("a")))
	r.expectHeard(t, "62 middle, 62 completed a")
}

func TestAListenerThatPlaysAnotherClipEndsTheEventsOfTheOld(t *testing.T) {
	first := clip("first", timeline.Events("", timeline.At(0.1, "switch"), timeline.At(0.1, "never")))
	first.Next = "first"
	r := newRig(t, first, clip("second", timeline.Events("", timeline.At(0, "begun"))))
	r.OnEvent(func(e timeline.Event) {
		if e.Name == "switch" {
			r.Play("second")
		}
	})
	r.Play("first")
	r.step(30)
	r.expectHeard(t, "7 switch, 8 begun, 8 completed second")
}

func TestAnyEditFromACallbackLeavesAPlayerThatWorks(t *testing.T) {
	testenv.Check(t, func(rt *rapid.T) {
		var edit func()
		meddling := timeline.Property[float64]{
			Set: func(scene.Noder, float64) { edit() }, Get: func(scene.Noder) float64 { return 0 }, Lerp: func(a, _, _ float64) float64 { return a },
		}
		plain := clip("plain", turn("n"))
		clips := []timeline.Clip{plain, {Name: "empty", Next: "empty", Reset: true},
			{Name: "busy", Next: "film", Reset: true, Tracks: []timeline.Track{meddling.Track("", timeline.At(0, 0.0), timeline.At(0.1, 1.0)), turn("n"), timeline.Events("", timeline.At(0, "a"), timeline.At(0.02, "b"))}, End: 0.05},
			{Name: "film", FrameRate: 30, End: 0.1, Tracks: []timeline.Track{timeline.Events("n", timeline.At(0, "c"), timeline.At(0.1, "d"))}}}
		r := newRig(rt, clips...)
		edits := []func(){
			func() { r.Play("busy") }, func() { r.Loop("busy") }, func() { r.Loop("empty") }, func() { r.Play("empty") }, func() { r.Loop("film") },
			r.Stop, r.Pause, r.Resume, func() { r.Seek(0.02) }, func() { r.Advance(0.07) }, func() { r.SetFade(0.03) },
			r.root.RemoveFromParent, r.child.RemoveFromParent, func() { timeline.Attach(r.root, timeline.New()) }, func() {},
			func() {
				timeline.AttachWith(r.root, timeline.New(clips...), timeline.Options{Find: func(string) scene.Noder { return r.child }})
			},
		}
		left := rapid.SliceOfN(rapid.IntRange(0, len(edits)-1), 0, 40).Draw(rt, "edits")
		edit = func() {
			if len(left) > 0 {
				next := left[0]
				left = left[1:]
				edits[next]()
			}
		}
		r.OnEvent(func(timeline.Event) { edit() })
		for len(left) > 0 {
			edit()
			r.step(2)
		}
		r.root.RemoveFromParent()
		r.scene.AddChild(r.root)
		timeline.AttachWith(r.root, timeline.New(plain), timeline.Options{Find: func(string) scene.Noder { return r.child }})
		r.Play("plain")
		r.step(31)
		if got := r.child.Rotation(); math.Abs(got-30) > 1e-6 {
			rt.Fatalf("half of a clip turns the node by %v", got)
		}
	})
}

func TestPlayingMakesNoGarbage(t *testing.T) {
	tint := timeline.Color("n", timeline.At(0, color.NRGBA{A: 255}), timeline.At(0.1, color.NRGBA{R: 255, A: 255}))
	root, child := scene.NewNode(), scene.NewNode()
	child.SetName("n")
	root.AddChild(child)
	p := timeline.Attach(root, timeline.New(timeline.Clip{Name: "a", Next: "b", End: 0.1, Tracks: []timeline.Track{turn("n"), tint, timeline.Events("", timeline.At(0, "e"))}}, timeline.Clip{Name: "b", Next: "a", Reset: true}))
	p.SetFade(0.05)
	p.Play("a")
	if garbage := testing.AllocsPerRun(5, func() {
		for range 100 {
			p.Advance(1.0 / 60)
		}
	}); garbage != 0 {
		t.Errorf("%v allocations in 100 ticks", garbage)
	}
}

func TestMistakesPanicWithTheMend(t *testing.T) {
	r := newRig(t, clip("walk"))
	for want, mistake := range map[string]func(){
		`no clip "run"; there are ["walk"]`: func() { r.Play("run") },
		`no clip "b"`:                       func() { timeline.New(timeline.Clip{Name: "a", Next: "b"}) },
		`two clips are named "a"`:           func() { timeline.New(clip("a"), clip("a")) },
		`add a node named "arm"`:            func() { timeline.Attach(r.root, timeline.New(clip("a", turn("n/arm")))) },
		"a key at NaN":                      func() { timeline.Opacity("", timeline.At(math.NaN(), 1.0)) },
		"Seek(-1)":                          func() { r.Seek(-1) },
		"has no player":                     func() { r.child.SkipAction(r.child.RunAction(timeline.Animate("walk"))) },
	} {
		func() {
			defer func() {
				if got := fmt.Sprint(recover()); !strings.Contains(got, want) {
					t.Errorf("the panic is %s, want %q", got, want)
				}
			}()
			mistake()
		}()
	}
}
