package ccbfile_test

import (
	"errors"
	"math"
	"reflect"
	"strings"
	"testing"

	"github.com/ccx-go/engine/internal/format/ccbfile"
	"github.com/ccx-go/engine/internal/format/limit"
	"github.com/ccx-go/engine/internal/tests/testccb"
)

// byHand is a file of version 3, written from the format's description.
const byHand = "ibcc\x04" + // 3 is the code 00100
	"\x06\x00\x06CCNode\x00\x08position" + // two texts: 011
	"\x01\x02" + // no sequences, and -1 plays automatically: 010
	"\x01\x01\x01\x02\x01" + // class 0, no member, no sequences, one property, none custom
	"\x01\x02\x00" + // a Position, named by text 1, for all platforms
	"\x03\x04\x0c\x14" + // 0.5; the integer -3, whose code is 00110; in percent: 00101
	"\x01" // no children

func TestAFileWrittenFromTheDescriptionReads(t *testing.T) {
	f, err := ccbfile.Parse([]byte(byHand))
	if err != nil {
		t.Fatal(err)
	}
	root := testccb.Node("CCNode", testccb.InUnit("position", ccbfile.Position, ccbfile.PercentPosition, 0.5, -3))
	if want := (&ccbfile.File{Version: 3, AutoPlay: -1, Root: root, Nodes: 1}); !reflect.DeepEqual(f, want) {
		t.Errorf("got %+v with %+v", f, f.Root)
	}
}

func sample(version int) *ccbfile.File {
	key := ccbfile.Key{Time: 1, Easing: ccbfile.ElasticOut, Option: 0.25, Value: testccb.Numbers("", ccbfile.FloatXY, 10, 20).Value}
	child := testccb.Node("CCSprite", testccb.Texts("displayFrame", ccbfile.SpriteFrame, "a.plist", "中.png"),
		testccb.Numbers("tag", ccbfile.Integer, math.MinInt32), testccb.Texts("animation", ccbfile.Animation, "a", "b"))
	child.Member, child.MemberTarget = "hero", ccbfile.Owner
	child.Tracks = []ccbfile.Track{{Sequence: 2, Property: "skew", Type: ccbfile.FloatXY, Keys: []ccbfile.Key{key}}}
	child.Custom = []ccbfile.Property{testccb.Numbers("speed", ccbfile.Float, 1.5)}
	f := &ccbfile.File{Version: version, AutoPlay: 2, Nodes: 2, Root: &ccbfile.Node{Class: "CCLayer", Children: []*ccbfile.Node{child}}}
	f.Sequences = []ccbfile.Sequence{{Name: "Intro", Duration: 2, ID: 2, Next: -1}}
	if version >= 4 {
		f.Root.Controller = "Main"
	}
	if version >= 5 {
		f.Sequences[0].Callbacks = []ccbfile.CallbackKey{{Time: 1, Name: "go", Target: ccbfile.DocumentRoot}}
		f.Sequences[0].Sounds = []ccbfile.SoundKey{{Time: 1, File: "a.wav", Pitch: 2, Pan: -1, Gain: 0.5}}
	}
	return f
}

func TestEachVersionReads(t *testing.T) {
	for version := 3; version <= 5; version++ {
		got, err := ccbfile.Parse(testccb.Write(sample(version)))
		if err != nil || !reflect.DeepEqual(got, sample(version)) {
			t.Errorf("version %d: got %+v, error %v", version, got, err)
		}
	}
}

func TestEveryCutOfAFileIsAnErrorWithItsPlace(t *testing.T) {
	whole := testccb.Write(sample(5))
	for length := len("ibcc"); length < len(whole); length++ {
		if _, err := ccbfile.Parse(whole[:length]); err == nil || !strings.Contains(err.Error(), "byte ") {
			t.Errorf("%d bytes: %v", length, err)
		}
	}
}

func TestBadFilesSayWhatIsWrong(t *testing.T) {
	withProperty := func(p ccbfile.Property) string { return string(testccb.Scene(testccb.Node("CCSprite", p))) }
	for want, data := range map[string]string{
		"does not start with":           "",
		"publish it, and load":          "<plist><dict><key>nodeGraph</key>",
		"version 2 is too old":          "ibcc\x06",
		"version 10 is from SpriteBuil": string(testccb.Write(sample(10))),
		"over 32 bits":                  "ibcc\x00\x00\x00\x00\x00\x00",
		"node 0 (CCSprite), byte":       withProperty(testccb.Numbers("x", ccbfile.Float, math.NaN())),
		"position type 9 is unknown":    withProperty(testccb.InUnit("position", ccbfile.Position, 9)),
		"property type 28 is unknown":   withProperty(testccb.Numbers("x", 28)),
		"not UTF-8":                     withProperty(testccb.Texts("string", ccbfile.Text, "\xff")),
	} {
		if _, err := ccbfile.Parse([]byte(data)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestFilesPastTheLimitsAreRefused(t *testing.T) {
	deep, wide := testccb.Node("CCNode"), testccb.Node("CCNode")
	for range limit.Depth {
		deep = &ccbfile.Node{Class: "CCNode", Children: []*ccbfile.Node{deep}}
	}
	for range ccbfile.MostNodes {
		wide.Children = append(wide.Children, &ccbfile.Node{Class: "CCNode"})
	}
	long := testccb.Scene(testccb.Node("CCNode"), make([]ccbfile.Sequence, ccbfile.MostSequences+1)...)
	for i, data := range [][]byte{testccb.Scene(deep), testccb.Scene(wide), long} {
		if _, err := ccbfile.Parse(data); !errors.Is(err, limit.ErrExceeded) {
			t.Errorf("file %d: %v", i, err)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add([]byte(byHand))
	f.Add(testccb.Write(sample(4)))
	f.Add(testccb.Write(sample(5)))
	f.Fuzz(func(t *testing.T, data []byte) {
		if file, err := ccbfile.Parse(data); err == nil && file.Root == nil {
			t.Error("neither a root nor an error")
		}
	})
}
