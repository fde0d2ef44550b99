package audiofile

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/ccx-go/engine/internal/tests/testenv"
)

func read(tb testing.TB, path ...string) []byte {
	tb.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		tb.Fatal(err)
	}
	return data
}

func decode(t *testing.T, data []byte) (*File, []Frame) {
	t.Helper()
	f, err := Open(data)
	if err != nil {
		t.Fatal(err)
	}
	s, pcm := f.Stream(), make([]Frame, f.Frames+1)
	if n := s.Read(pcm); n != f.Frames || s.Err() != nil {
		t.Fatalf("read %d of %d frames: %v", n, f.Frames, s.Err())
	}
	return f, pcm[:f.Frames]
}

func chunk(id string, body []byte) []byte {
	return slices.Concat([]byte(id), binary.LittleEndian.AppendUint32(nil, uint32(len(body))), body, make([]byte, len(body)%2))
}

func fmtChunk(tag, channels, rate, bits int, extra ...byte) []byte {
	body, _ := binary.Append(nil, binary.LittleEndian, []uint16{
		uint16(tag), uint16(channels), uint16(rate), uint16(rate >> 16), 0, 0, uint16(channels * bits / 8), uint16(bits)})
	return chunk("fmt ", append(body, extra...))
}

func wav(chunks ...[]byte) []byte {
	return chunk("RIFF", append([]byte("WAVE"), slices.Concat(chunks...)...))
}

func TestCorpusFacts(t *testing.T) {
	dir := testenv.Shared(t, "corpus")
	var all map[string]json.RawMessage
	if err := json.Unmarshal(read(t, dir, "expected.json"), &all); err != nil {
		t.Fatal(err)
	}
	sounds := 0
	for name, raw := range all {
		var kind struct{ Kind string }
		if err := json.Unmarshal(raw, &kind); err != nil {
			t.Fatal(err)
		}
		data := read(t, dir, name)
		if Sniff(data) != (kind.Kind == "sound") {
			t.Errorf("%s, a %s: Sniff = %v", name, kind.Kind, Sniff(data))
		}
		if kind.Kind != "sound" {
			continue
		}
		sounds++
		f, _ := decode(t, data)
		got := map[string]any{
			"kind": "sound", "rate": f.Rate, "channels": f.Channels, "sampleFrames": f.Frames, "bits": f.Bits, "chunks": f.Chunks,
			"formatTag": f.FormatTag, "fmtSize": f.FmtSize, "mpeg": f.MPEG, "layer": f.Layer, "id3v2": f.ID3v2,
		}
		var want map[string]any
		if err := json.Unmarshal(raw, &want); err != nil {
			t.Fatal(err)
		}
		for fact := range want {
			g, _ := json.Marshal(got[fact])
			if w, _ := json.Marshal(want[fact]); !bytes.Equal(g, w) {
				t.Errorf("%s: %s = %s, want %s", name, fact, g, w)
			}
		}
	}
	if sounds < 28 {
		t.Errorf("only %d sounds in the corpus", sounds)
	}
}

// A shift by one sample would give an error of 0.02 or more, so this also shows that loops have no gap.
func TestCompressedFilesGiveBackTheToneThatWasEncoded(t *testing.T) {
	for _, name := range []string{"44100-2.mp3", "48000-1-tagged.mp3", "22050-2.mp3", "24000-1.mp3", "11025-1.mp3", "12000-2.mp3", "44100-2.ogg", "8000-1.ogg"} {
		t.Run(name, func(t *testing.T) {
			f, pcm := decode(t, read(t, "testdata", name))
			if f.Frames != f.Rate*2/5 {
				t.Fatalf("%d frames at %d Hz, want 0.4 s", f.Frames, f.Rate)
			}
			for c, hz := range []float64{440, []float64{440, 1000}[f.Channels-1]} {
				var sum float64
				for i, frame := range pcm {
					sum += math.Pow(float64(frame[c])-0.5*math.Sin(2*math.Pi*hz*float64(i)/float64(f.Rate)), 2)
				}
				if rms := math.Sqrt(sum / float64(len(pcm))); rms > 0.01 {
					t.Errorf("channel %d is off by %.4f", c, rms)
				}
			}
			s, again := f.Stream(), make([]Frame, len(pcm))
			s.Read(again[:1000])
			s.Seek(0)
			if s.Read(again); !slices.Equal(again, pcm) {
				t.Error("the sound differs after going back")
			}
		})
	}
}

func TestTagsAndJunkAroundAnMP3ChangeNothing(t *testing.T) {
	clean := read(t, "testdata", "44100-2.mp3")
	_, want := decode(t, clean)
	cover := slices.Concat([]byte("ID3\x03\x00\x00\x00\x00\x20\x00"), clean[:4096]) // a tag whose content looks like sound
	for name, data := range map[string][]byte{
		"two tags":      slices.Concat(cover, cover, clean),
		"leading zeros": slices.Concat(make([]byte, 700), clean),
		"trailing junk": slices.Concat(clean, []byte("APETAGEX\xff\xfb\x90\x00"), make([]byte, 900)),
	} {
		if _, got := decode(t, data); !slices.Equal(got, want) {
			t.Errorf("%s: the sound differs", name)
		}
	}
}

func TestWAVEncodings(t *testing.T) {
	stereo := []Frame{{0.5, -0.25}}
	pcm16 := chunk("data", []byte{0, 0x40, 0, 0xE0})
	for name, c := range map[string]struct {
		data []byte
		want []Frame
	}{
		"8 bits":      {wav(fmtChunk(1, 1, 8000, 8), chunk("data", []byte{192, 128, 0})), []Frame{{0.5, 0.5}, {0, 0}, {-1, -1}}},
		"16 bits":     {wav(fmtChunk(1, 2, 8000, 16), pcm16), stereo},
		"24 bits":     {wav(fmtChunk(1, 2, 96000, 24), chunk("data", []byte{0, 0, 0x40, 0, 0, 0xE0})), stereo},
		"32 bits":     {wav(fmtChunk(1, 2, 8000, 32), chunk("data", []byte{0, 0, 0, 0x40, 0, 0, 0, 0xE0})), stereo},
		"float":       {wav(fmtChunk(3, 2, 8000, 32), chunk("data", []byte{0, 0, 0, 0x3F, 0, 0, 0x80, 0xBE})), stereo},
		"double":      {wav(fmtChunk(3, 1, 8000, 64), chunk("data", []byte{0, 0, 0, 0, 0, 0, 0xE0, 0x3F})), []Frame{{0.5, 0.5}}},
		"NaN and Inf": {wav(fmtChunk(3, 2, 8000, 32), chunk("data", []byte{0, 0, 0xC0, 0x7F, 0, 0, 0x80, 0x7F})), []Frame{{0, 1}}},
		"extensible":  {wav(fmtChunk(0xFFFE, 2, 8000, 16, append([]byte{22, 0, 16, 0, 3, 0, 0, 0, 1}, make([]byte, 15)...)...), pcm16), stereo},
		"data first":  {wav(pcm16, chunk("odd ", []byte{1}), fmtChunk(1, 2, 8000, 16)), stereo},
		"no pad byte": {wav(fmtChunk(1, 2, 8000, 16), chunk("odd ", []byte{1})[:9], pcm16), stereo},
		"from a pipe": {wav(fmtChunk(1, 2, 8000, 16), []byte("data\xff\xff\xff\xff"), pcm16[8:]), stereo},
		"5.1":         {wav(fmtChunk(1, 6, 8000, 8), chunk("data", []byte{192, 128, 128, 255, 128, 192})), []Frame{{0.5, 0.5 * 0.70710678}}},
	} {
		if _, got := decode(t, c.data); !slices.Equal(got, c.want) {
			t.Errorf("%s: %v, want %v", name, got, c.want)
		}
	}
}

// sealOgg gives every page its right checksum, so that damage reaches the decoder.
func sealOgg(data []byte) []byte {
	data = bytes.Clone(data)
	for page := data; isOgg(page) && len(page) >= 27 && len(page) >= 27+int(page[26]); {
		size := 27 + int(page[26])
		for _, n := range page[27:size] {
			size += int(n)
		}
		if size > len(page) {
			break
		}
		binary.LittleEndian.PutUint32(page[22:], oggChecksum(page[:size]))
		page = page[size:]
	}
	return data
}

func TestBadFilesAreRefusedWithTheCause(t *testing.T) {
	ogg, mp3 := read(t, "testdata", "44100-2.ogg"), read(t, "testdata", "44100-2.mp3")
	flipped, greedy := bytes.Clone(ogg), bytes.Clone(ogg)
	flipped[len(flipped)-50] ^= 1
	copy(greedy[bytes.Index(greedy, []byte("BCV"))+3:], "\xff\xff\xff\xff\xff")
	for want, data := range map[string][]byte{
		"empty":                nil,
		`"desc" chunk`:         []byte("caff\x00\x01"),
		"0 Hz":                 wav(fmtChunk(1, 1, 0, 8), chunk("data", nil)),
		"0 channels":           wav(fmtChunk(1, 0, 8000, 8), chunk("data", nil)),
		"encoding 0x11":        wav(fmtChunk(0x11, 1, 8000, 4), chunk("data", nil)),
		`"data" chunk`:         wav(fmtChunk(1, 1, 8000, 8)),
		"56 of 1000 bytes":     wav(fmtChunk(1, 1, 8000, 8), chunk("data", make([]byte, 1000)))[:100],
		"cut short in the Ogg": ogg[:len(ogg)-10],
		"is damaged":           flipped,
		"oversized":            sealOgg(greedy),
		"MP3 frames":           mp3[:len(mp3)*2/3],
		"8000 Hz":              read(t, "testdata", "8000-1.mp3"),
	} {
		if _, err := Open(data); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("error %v, want one with %q", err, want)
		}
	}
}

func FuzzOpen(f *testing.F) {
	f.Add(wav(fmtChunk(1, 2, 8000, 16), chunk("data", make([]byte, 16))))
	for _, name := range []string{"8000-1.ogg", "11025-1.mp3", "44100-2.mp3"} {
		f.Add(read(f, "testdata", name))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		file, err := Open(sealOgg(data))
		if err != nil {
			return
		}
		pcm := make([]Frame, min(file.Frames, 1<<14))
		s := file.Stream()
		s.Seek(file.Frames / 2)
		s.Read(pcm)
		s.Seek(0)
		if n := s.Read(pcm); n != len(pcm) {
			t.Fatalf("read %d of %d frames", n, len(pcm))
		}
		for _, frame := range pcm {
			if !(math.Abs(float64(frame[0])) <= 1 && math.Abs(float64(frame[1])) <= 1) {
				t.Fatalf("sample %v", frame)
			}
		}
	})
}
