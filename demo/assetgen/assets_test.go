package main

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/png"
	"io/fs"
	"math"
	"strings"
	"sync"
	"testing"

	"github.com/ccx-go/engine/demo/assets"
)

const wavHeader = 44

var generated = sync.OnceValue(generate)

func committed(t *testing.T, name string) []byte {
	t.Helper()
	data, err := assets.FS.ReadFile(name)
	if err != nil {
		t.Fatalf("%v; run go generate ./demo/assets", err)
	}
	return data
}

func samples(wav []byte) (s []float64) {
	for i := wavHeader; i < len(wav); i += 2 {
		s = append(s, float64(int16(binary.LittleEndian.Uint16(wav[i:])))/32768)
	}
	return s
}

// Processors that fuse multiplication and addition round differently, so pixels and samples may be a few steps out.
func TestCommittedPicturesMatchTheGenerator(t *testing.T) {
	for name, want := range generated().pictures {
		got, err := png.Decode(bytes.NewReader(committed(t, name)))
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		if got.Bounds().Size() != want.Rect.Size() {
			t.Errorf("%s is %v, generated %v", name, got.Bounds().Size(), want.Rect.Size())
		} else if d := largestDifference(got, want); d > 3 {
			t.Errorf("%s differs from the generated picture by %.0f of 255", name, d)
		}
	}
}

func largestDifference(got image.Image, want *image.NRGBA) (worst float64) {
	for y := range want.Rect.Dy() {
		for x := range want.Rect.Dx() {
			r, g, b, a := got.At(x, y).RGBA()
			wr, wg, wb, wa := want.NRGBAAt(want.Rect.Min.X+x, want.Rect.Min.Y+y).RGBA()
			for _, pair := range [4][2]uint32{{r, wr}, {g, wg}, {b, wb}, {a, wa}} {
				worst = max(worst, math.Abs(float64(pair[0])-float64(pair[1]))/257)
			}
		}
	}
	return worst
}

func TestCommittedSoundsAndTextMatchTheGenerator(t *testing.T) {
	for name, want := range generated().files {
		got := committed(t, name)
		if !strings.HasSuffix(name, ".wav") {
			if !bytes.Equal(got, want) && !bytes.Equal(bytes.ReplaceAll(got, []byte("\r"), nil), want) {
				t.Errorf("%s differs from the generated text", name)
			}
			continue
		}
		if len(got) != len(want) || !bytes.Equal(got[:wavHeader], want[:wavHeader]) {
			t.Fatalf("%s differs from the generated sound in length or format", name)
		}
		wantSamples := samples(want)
		for i, v := range samples(got) {
			if math.Abs(v-wantSamples[i]) > 4.0/32768 {
				t.Errorf("%s: sample %d is %g, generated %g", name, i, v, wantSamples[i])
				break
			}
		}
	}
}

func TestAssetsAreAllGeneratedAndSmall(t *testing.T) {
	names, _ := fs.Glob(assets.FS, "*")
	total := 0
	for _, name := range names {
		total += len(committed(t, name))
		if generated().files[name] == nil && generated().pictures[name] == nil {
			t.Errorf("nothing generates %s", name)
		}
	}
	if total > 2_500_000 {
		t.Errorf("the assets take %d bytes, over 2.5 MB", total)
	}
}

func TestSoundsAreAudibleAndNeitherClipNorClick(t *testing.T) {
	names, _ := fs.Glob(assets.FS, "*.wav")
	for _, name := range names {
		s := samples(committed(t, name))
		var peak, power, bends float64
		// A click is a sudden bend in the waveform.
		bend := func(i int) float64 { return s[(i+1)%len(s)] - 2*s[i] + s[(i+len(s)-1)%len(s)] }
		for i, v := range s {
			peak, power, bends = max(peak, math.Abs(v)), power+v*v, bends+bend(i)*bend(i)
		}
		level, usualBend := 10*math.Log10(power/float64(len(s))), math.Sqrt(bends/float64(len(s)))
		seam := max(math.Abs(bend(0)), math.Abs(bend(len(s)-1)))
		t.Logf("%s: peak %.2f, %.1f dBFS RMS, bend %.4f at the seam and %.4f RMS", name, peak, level, seam, usualBend)
		if peak > 0.9 || level < -28 || level > -10 {
			t.Errorf("%s peaks at %.2f with a level of %.1f dBFS", name, peak, level)
		}
		if seam > usualBend {
			t.Errorf("%s clicks where its end meets its start", name)
		}
		if strings.HasPrefix(name, "sfx_") && max(math.Abs(s[0]), math.Abs(s[len(s)-1])) > 0.001 {
			t.Errorf("%s does not start and end in silence", name)
		}
	}
}
