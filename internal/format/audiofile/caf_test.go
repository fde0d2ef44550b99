package audiofile

import (
	"bytes"
	"encoding/binary"
	"math"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/ccx-go/engine/internal/tests/testenv"
)

func cafChunk(id string, body []byte) []byte {
	return slices.Concat([]byte(id), binary.BigEndian.AppendUint64(nil, uint64(len(body))), body)
}

func cafStruct[T cafDescription | cafPacketTable](id string, v T) []byte {
	body, _ := binary.Append(nil, binary.BigEndian, v)
	return cafChunk(id, body)
}

func caf(rate float64, codec string, bytesPerPacket, channels uint32, chunks ...[]byte) []byte {
	desc := cafDescription{Rate: rate, Codec: [4]byte([]byte(codec)), BytesPerPacket: bytesPerPacket, FramesPerPacket: 1, Channels: channels}
	return slices.Concat([]byte("caff\x00\x01\x00\x00"), cafStruct("desc", desc), slices.Concat(chunks...))
}

func cafData(samples ...byte) []byte { return cafChunk("data", append(make([]byte, 4), samples...)) }

func TestCAFFilesDecodeAsFFmpegDecodesThem(t *testing.T) {
	names, _ := filepath.Glob("testdata/caf/*.caf")
	if len(names) != 13 {
		t.Fatalf("found %d files", len(names))
	}
	for _, name := range names {
		raw := read(t, strings.TrimSuffix(name, ".caf")+".f32")
		want := make([]Frame, len(raw)/8)
		if _, err := binary.Decode(raw, binary.LittleEndian, want); err != nil {
			t.Fatal(err)
		}
		if f, got := decode(t, read(t, name)); f.Format != "caf" || f.Rate != 8000 || !slices.Equal(got, want) {
			t.Errorf("%s: %+v differs from the %d frames of the reference", name, f.Info, len(want))
		}
	}
}

func TestACAFFileFromApplesTools(t *testing.T) {
	f, pcm := decode(t, read(t, testenv.Shared(t, "legacy", "caf", "click.caf")))
	loud := slices.ContainsFunc(pcm, func(f Frame) bool { return f[0] > 0.05 })
	if f.Rate != 44100 || f.Channels != 1 || math.Abs(f.Seconds()-0.302) > 0.001 || !loud { // its info chunk gives the length
		t.Errorf("%+v, loud: %v", f.Info, loud)
	}
}

func TestCAFLayouts(t *testing.T) {
	half, quarter := Frame{0.5, 0.5}, Frame{0.25, 0.25}
	for name, c := range map[string]struct {
		data []byte
		want []Frame
	}{
		"size left open":  {caf(8000, "lpcm", 1, 1, []byte("data\xff\xff\xff\xff\xff\xff\xff\xff\x00\x00\x00\x00\x40\x20")), []Frame{half, quarter}},
		"24 bits in 32":   {caf(8000, "lpcm", 4, 1, cafData(0x40, 0, 0, 0)), []Frame{half}},
		"other chunks":    {caf(22254.54, "lpcm", 1, 1, cafChunk("free", make([]byte, 9)), cafData(0x40), []byte("info\x7f.......")), []Frame{half}},
		"filling":         {caf(8000, "lpcm", 1, 1, cafStruct("pakt", cafPacketTable{Frames: 1, Lead: 1, Tail: 1}), cafData(0, 0x20, 0)), []Frame{quarter}},
		"table of 0":      {caf(8000, "lpcm", 1, 1, cafStruct("pakt", cafPacketTable{}), cafData(0x20)), []Frame{quarter}},
		"table too large": {caf(8000, "lpcm", 1, 1, cafStruct("pakt", cafPacketTable{Frames: math.MaxInt64, Lead: 1}), cafData(0x20)), []Frame{quarter}},
	} {
		if _, got := decode(t, c.data); !slices.Equal(got, c.want) {
			t.Errorf("%s: %v, want %v", name, got, c.want)
		}
	}
}

func TestBadCAFFilesAreRefusedWithTheCause(t *testing.T) {
	whole := caf(8000, "lpcm", 1, 1, cafData(make([]byte, 96)...))
	for want, data := range map[string][]byte{
		"holds AAC":       caf(8000, "aac ", 0, 1, cafData()),
		`"ulaw"`:          caf(8000, "ulaw", 1, 1, cafData()),
		"5 bytes":         caf(8000, "lpcm", 5, 1, cafData()),
		"0 channels":      caf(8000, "lpcm", 1, 0, cafData()),
		"NaN Hz":          caf(math.NaN(), "lpcm", 1, 1, cafData()),
		`"data" chunk`:    caf(8000, "lpcm", 1, 1),
		"90 of 100 bytes": whole[:len(whole)-10],
		"damaged IMA4":    caf(8000, "ima4", 34, 1, cafData(bytes.Repeat([]byte{0xFF}, 34)...)),
	} {
		f, err := Open(data)
		if err == nil {
			err = f.Check()
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("error %v, want one with %q", err, want)
		}
	}
}

func FuzzCAF(f *testing.F) {
	f.Add(caf(8000, "lpcm", 1, 1, cafStruct("pakt", cafPacketTable{Frames: 1, Lead: 1}), cafData(0, 0x20, 0)), 1)
	for _, name := range []string{"ima4-stereo", "s24be", "f32le"} {
		f.Add(read(f, "testdata", "caf", name+".caf"), 70)
	}
	f.Fuzz(func(t *testing.T, data []byte, from int) {
		file, err := Open(data)
		if err != nil {
			return
		}
		s, pcm := file.Stream(), make([]Frame, 1<<12)
		s.Seek(from)
		if n, left := s.Read(pcm), file.Frames-max(0, min(from, file.Frames)); n != min(left, len(pcm)) {
			t.Fatalf("read %d of %d frames", n, left)
		}
		if err := s.Err(); file.Format == "caf" && err != nil && !strings.Contains(err.Error(), "damaged IMA4") {
			t.Fatal(err) // a panic, or a length that the data does not have
		}
	})
}
