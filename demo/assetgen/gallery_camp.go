package main

import (
	"github.com/ccx-go/engine/internal/format/ccbfile"
	"github.com/ccx-go/engine/internal/tests/testccb"
)

// The timelines of Camp.ccbi.
const (
	campIntro = iota
	campIdle
	campJump
)

// addCamp writes a scene as CocosBuilder would publish it.
func (b bundle) addCamp() {
	whole := testccb.InUnit("contentSize", ccbfile.Size, ccbfile.PercentSize, 100, 100)
	sky := testccb.Node("CCLayerGradient", whole,
		testccb.Numbers("startColor", ccbfile.Color3, 52, 44, 110), testccb.Numbers("endColor", ccbfile.Color3, 240, 140, 100))
	ground := testccb.Node("CCLayerColor", testccb.InUnit("contentSize", ccbfile.Size, ccbfile.PercentWidth, 100, 70),
		testccb.Numbers("color", ccbfile.Color3, 44, 130, 84))

	title := ccbNode("CCLabelBMFont", 320, 265, testccb.Texts("fntFile", ccbfile.FntFile, "font.fnt"), testccb.Texts("string", ccbfile.Text, "Base camp"))
	title.Tracks = []ccbfile.Track{
		ccbTrack(campIntro, "scale", ccbfile.ScaleLock, ccbKey(0, ccbfile.BounceOut, 0, 0), ccbKey(1, ccbfile.Linear, 1, 1)),
		ccbTrack(campIdle, "rotation", ccbfile.Degrees,
			ccbKey(0, ccbfile.Linear, 0), ccbKey(0.5, ccbfile.Linear, 3), ccbKey(1.5, ccbfile.Linear, -3), ccbKey(2, ccbfile.Linear, 0)),
	}
	counter := ccbNode("CCLabelTTF", 320, 228, testccb.Numbers("fontSize", ccbfile.FloatScale, 16), testccb.Texts("string", ccbfile.Text, "Jumps: 0"))
	counter.Member, counter.MemberTarget = "counter", ccbfile.DocumentRoot

	fox := ccbNode("CCSprite", 320, 95, ccbFrame("displayFrame", "hero_idle_0"))
	fox.Tracks = []ccbfile.Track{
		ccbTrack(campIntro, "position", ccbfile.Position, ccbKey(0, ccbfile.BackOut, 40, 95), ccbKey(1, ccbfile.Linear, 320, 95)),
		ccbTrack(campJump, "position", ccbfile.Position,
			ccbKey(0, ccbfile.CubicOut, 320, 95), ccbKey(0.35, ccbfile.CubicIn, 320, 180), ccbKey(0.7, ccbfile.Linear, 320, 95)),
		ccbTrack(campJump, "rotation", ccbfile.Degrees, ccbKey(0, ccbfile.Linear, 0), ccbKey(0.7, ccbfile.Linear, 360)),
	}

	root := testccb.Node("CCNode", whole)
	root.Controller = "Camp"
	root.Children = []*ccbfile.Node{
		sky, ground,
		ccbNode("CCSprite", 520, 124, ccbFrame("displayFrame", "beacon_lit_0")),
		ccbNode("CCSprite", 120, 100, ccbFrame("displayFrame", "lantern_lit_0")),
		title, counter, fox, ccbButton(255, "Jump", "onJump"), ccbButton(385, "Again", "onAgain"),
	}
	b.files["Camp.ccbi"] = testccb.Scene(root,
		ccbfile.Sequence{Name: "Intro", ID: campIntro, Duration: 1, Next: campIdle},
		ccbfile.Sequence{Name: "Idle", ID: campIdle, Duration: 2, Next: campIdle},
		ccbfile.Sequence{Name: "Jump", ID: campJump, Duration: 0.8, Next: campIdle,
			Callbacks: []ccbfile.CallbackKey{{Time: 0.7, Name: "onLanded", Target: ccbfile.DocumentRoot}}},
	)
}

// ccbNode returns a node that is centred on a position.
func ccbNode(class string, x, y float64, properties ...ccbfile.Property) *ccbfile.Node {
	return testccb.Node(class, append(properties,
		testccb.Numbers("position", ccbfile.Position, x, y), testccb.Numbers("anchorPoint", ccbfile.Point, 0.5, 0.5))...)
}

func ccbFrame(property, name string) ccbfile.Property {
	return testccb.Texts(property, ccbfile.SpriteFrame, "sprites.plist", name+".png")
}

func ccbButton(x float64, title, callback string) *ccbfile.Node {
	const touchUpInside = 32
	control := testccb.Numbers("ccControl", ccbfile.ControlBlock, float64(ccbfile.DocumentRoot), touchUpInside)
	control.Texts[0] = callback
	return ccbNode("CCControlButton", x, 34, control,
		testccb.Texts("title|1", ccbfile.String, title), testccb.Numbers("titleTTFSize|1", ccbfile.FloatScale, 16),
		testccb.Numbers("preferedSize", ccbfile.Size, 110, 38),
		ccbFrame("backgroundSpriteFrame|1", "button"), ccbFrame("backgroundSpriteFrame|2", "button_down"))
}

func ccbTrack(sequence int, property string, of ccbfile.Type, keys ...ccbfile.Key) ccbfile.Track {
	return ccbfile.Track{Sequence: sequence, Property: property, Type: of, Keys: keys}
}

// ccbKey returns a key whose cubic easing has the editor's usual rate.
func ccbKey(time float64, easing ccbfile.Easing, numbers ...float64) ccbfile.Key {
	key := ccbfile.Key{Time: time, Easing: easing, Option: 2}
	copy(key.Value.Numbers[:], numbers)
	return key
}
