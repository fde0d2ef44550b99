package audiofile

import (
	"math"
	"path/filepath"
	"strings"
	"testing"

	"github.com/ccx-go/engine/internal/tests/testenv"
)

// checkSeeking compares what follows each of many frames with the sound decoded from its start.
func checkSeeking(t *testing.T, name string, data []byte) {
	t.Helper()
	tolerance := 0.0
	if strings.Contains(name, "ima4") {
		tolerance = 127.0 / (1 << 15) // the bits that a block's header lacks
	}
	f, whole := decode(t, data)
	s, got := f.Stream(), make([]Frame, 3000)
	for _, part := range []float64{0.9, 0.01, 0.5, 1, 0.13, 0.77, 0, 0.999, 0.31} {
		from := int(part * float64(f.Frames))
		s.Seek(from)
		want := whole[from:min(from+len(got), len(whole))]
		if n := s.Read(got); n != len(want) || s.Err() != nil {
			t.Fatalf("%s: read %d of %d frames from %d: %v", name, n, len(want), from, s.Err())
		}
		for i := range want {
			if max(math.Abs(float64(got[i][0]-want[i][0])), math.Abs(float64(got[i][1]-want[i][1]))) > tolerance {
				t.Fatalf("%s: frame %d+%d is %v, want %v", name, from, i, got[i], want[i])
			}
		}
	}
}

func TestSeekingGivesTheFramesThatPlayingWouldReach(t *testing.T) {
	for _, pattern := range []string{"[124]*.mp3", "*.ogg", "caf/*.caf"} { // MP3 at 8000 Hz is refused
		names, _ := filepath.Glob(filepath.Join("testdata", pattern))
		for _, name := range names {
			checkSeeking(t, name, read(t, name))
		}
	}
}

func TestSeekingInTheSoundsOfRealGames(t *testing.T) {
	testenv.EachFact(t, "sound", func(t *testing.T, name string, data []byte, _ map[string]any) { checkSeeking(t, name, data) })
}
