package studio_test

import (
	"fmt"
	"testing"
	"testing/fstest"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/studio"
	"github.com/ccx-go/engine/ccx/timeline"
)

// slide moves the node with action tag 1 by a unit a frame.
const slide = `<Timeline ActionTag="1" Property="Position"><PointFrame FrameIndex="0"/><PointFrame FrameIndex="60" X="60"/></Timeline>`

// cued shows a scene of 60 frames, whose one key plays a sub-file of 60 frames in which "icon" slides.
func cued(t *testing.T, frame int, mode string) (*screen, *timeline.Player) {
	key := fmt.Sprintf(`<Timeline ActionTag="2" Property="ActionValue">
		<InnerActionFrame FrameIndex="%d" InnerActionType=%q CurrentAniamtionName="-- ALL --"/></Timeline>`, frame, mode)
	s := newScreen(t, fstest.MapFS{
		"part.csd": animated(slide, sprite("icon", small, "red.png", `ActionTag="1"`)),
		"a.csd":    animated(key, node("ProjectNode", "part", geom.Rect{}, `ActionTag="2"`, file("FileData", "part.csd"))),
	})
	return s, timeline.Of(s.show("a.csd"))
}

func TestALapDoesNotStartASubFileAgainUnlessItsKeyChanges(t *testing.T) {
	s, player := cued(t, 0, "LoopAction")
	player.LoopRange(studio.All, 0, 10.0/60)
	s.Step(25)
	s.expectBox("icon", geom.R(25, 0, 20, 20))
}

func TestASubFileStartsAtItsKeyAndPlaysOnlyTheFramesThatAreLeft(t *testing.T) {
	s, player := cued(t, 40, "NoLoopAction")
	player.Play(studio.All)
	s.Step(45)
	s.expectBox("icon", geom.R(5, 0, 20, 20))
	s.Step(60)
	s.expectBox("icon", geom.R(20, 0, 20, 20))
}

func TestAKeyWithNoImageKeepsTheOneBefore(t *testing.T) {
	s := newScreen(t, fstest.MapFS{"a.csd": animated(`<Timeline ActionTag="1" Property="FileData">
		<TextureFrame FrameIndex="0"><TextureFile Path="green.png"/></TextureFrame><TextureFrame FrameIndex="5"/></Timeline>`,
		sprite("icon", small, "red.png", `ActionTag="1"`))})
	root := s.show("a.csd")
	timeline.Of(root).Play(studio.All)
	s.Step(10)
	if find[*scene.Sprite](t, root, "icon").Frame() == nil {
		t.Error("the sprite shows nothing")
	}
}

func TestPauseTreeHoldsATimelineAndThoseThatItPlays(t *testing.T) {
	s, player := cued(t, 0, "LoopAction")
	player.Play(studio.All)
	s.Step(5)
	s.scene.PauseTree()
	s.Step(20)
	s.scene.ResumeTree()
	s.Step(5)
	s.expectBox("icon", geom.R(10, 0, 20, 20))
}

func TestATrackOfAnOldActionStartsAtOnceWhereverItsFirstKeyIs(t *testing.T) {
	s := newScreen(t, fstest.MapFS{"a.json": {Data: []byte(`{"widgetTree": {"classname": "Panel", "options": {}, "children": [
		{"classname": "ImageView", "options": {"name": "icon", "actiontag": 1, "anchorPointX": 0, "anchorPointY": 0, "width": 20, "height": 20,
			"scale9Enable": true, "scale9Width": 50, "scale9Height": 40, "fileNameData": {"path": "red.png"}}}]},
		"animation": {"actionlist": [{"name": "go", "unittime": 0.1, "actionnodelist": [{"ActionTag": 1, "actionframelist": [
			{"frameid": 10, "positionx": 0, "positiony": 0}, {"frameid": 20, "positionx": 60, "positiony": 0}]}]}]}}`)}})
	timeline.Of(s.show("a.json")).Play("go")
	s.Step(31)
	s.expectBox("icon", geom.R(30, 0, 50, 40))
}
