package sound_test

import (
	"math"
	"os"
	"testing"
	"testing/fstest"

	"github.com/ccx-go/engine/ccx/sound"
)

// players start a file as an effect, which is decoded, and as music, which is streamed.
var players = map[string]func(g *game, name string, offset float64, loop bool, done func()) sound.Voice{
	"effect": func(g *game, name string, offset float64, loop bool, done func()) sound.Voice {
		return g.must(g.Play(name, sound.Options{Offset: offset, Loop: loop, OnFinish: done}))
	},
	"music": func(g *game, name string, offset float64, loop bool, done func()) sound.Voice {
		return g.must(g.PlayMusic(name, sound.MusicOptions{Offset: offset, Once: !loop, OnFinish: done}))
	},
}

func TestALoopStartsAtItsOffsetAndThenFromTheTop(t *testing.T) {
	for _, play := range players {
		for _, offset := range []float64{1, 5} {
			g := start(t, true)
			v := play(g, "ramp.wav", offset, true, nil)
			g.hear(30, 1.5/4)
			g.hear(60, 0.5/4)
			if math.Abs(v.Position()-0.5) > 1e-6 {
				t.Errorf("at %g s", v.Position())
			}
		}
	}
}

func TestAnOffsetBringsTheEndForwardWithOrWithoutADevice(t *testing.T) {
	for name, play := range players {
		for offset, want := range map[float64]int{1.5: 30, 2: 1, math.Inf(1): 1, -1: 120, math.NaN(): 120} {
			for _, device := range []bool{true, false} {
				g := start(t, device)
				ticks, done := 0, false
				play(g, "ramp.wav", offset, false, func() { done = true })
				for ; !done && ticks < 200; ticks++ {
					g.run(1)
				}
				if ticks != want {
					t.Errorf("%s from %g s finished after %d ticks, want %d", name, offset, ticks, want)
				}
				g.hear(1, 0)
			}
		}
	}
}

func TestAnOffsetMovesTheMusicThatIsPlaying(t *testing.T) {
	g := start(t, true)
	g.must(g.PlayMusic("ramp.wav", sound.MusicOptions{}))
	g.run(10)
	g.must(g.PlayMusic("ramp.wav", sound.MusicOptions{Offset: 1}))
	g.hear(30, 1.5/4)
}

func TestEveryFormatIsHeardFromItsOffset(t *testing.T) {
	for _, name := range []string{"44100-2.mp3", "22050-2.mp3", "44100-2.ogg", "caf/ima4-stereo.caf"} {
		data, err := os.ReadFile("../../internal/format/audiofile/testdata/" + name) // 440 Hz on the left
		if err != nil {
			t.Fatal(err)
		}
		for kind, play := range players {
			g := start(t, true)
			g.files[name] = &fstest.MapFile{Data: data}
			const offset = 0.0645
			play(g, name, offset, false, nil)
			want := 0.5 * math.Sin(2*math.Pi*440*(offset+2.0/60-1.0/44100))
			if got, _ := g.run(2); math.Abs(got-want) > 0.05 {
				t.Errorf("%s as %s: heard %.3f, want %.3f", name, kind, got, want)
			}
		}
	}
}
