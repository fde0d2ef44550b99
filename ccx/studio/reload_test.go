package studio_test

import (
	"fmt"
	"math/rand/v2"
	"runtime"
	"strings"
	"testing"
	"testing/fstest"
	"weak"

	"github.com/ccx-go/engine/ccx/bind"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/studio"
	"github.com/ccx-go/engine/ccx/timeline"
	"github.com/ccx-go/engine/ccx/ui"
)

func TestASaveChangesWhatDiffersAndKeepsWhatTheGameHasSet(t *testing.T) {
	play := node("Button", "play", square100, calls("Click", "on"))
	s := newScreen(t, fstest.MapFS{"a.csd": csd(node("Text", "score", small, `LabelText="0"`), sprite("old", small, "red.png", ""), play)})
	var score *scene.Label
	root := s.show("a.csd", bind.Member("score", &score))
	before, own := score, scene.NewNode()
	score.SetText("120")
	score.SetOpacity(0.5)
	root.AsNode().AddChild(own)

	s.save("a.csd", csd(node("Text", "score", geom.R(50, 60, 0, 0), `LabelText="0" FontSize="40"`), play, sprite("new", geom.R(0, 300, 20, 20), "red.png", "")))
	if score != before || score.Text() != "120" || score.Opacity() != 0.5 || score.Font().Size() != 40 || score.Position() != geom.V(50, 60) {
		t.Errorf("the score shows %q in size %v at %v, opacity %v", score.Text(), score.Font().Size(), score.Position(), score.Opacity())
	}
	if s.Has("old") || !own.Running() {
		t.Error(s.Tree())
	}
	s.expectBox("new", geom.R(0, 300, 20, 20))
	s.TapAt(geom.V(150, 150))
	s.expectHeard("on:play")
}

func TestAWidgetThatIsMadeAgainIsBoundAgain(t *testing.T) {
	s := newScreen(t, fstest.MapFS{"a.csd": csd(list(`DirectionType="Vertical"`, item("a", 40, 30)))})
	var view *ui.ScrollView
	root := s.show("a.csd", bind.Member("list", &view))
	a := find[*scene.Node](t, root, "a")
	s.save("a.csd", csd(list(`DirectionType="Vertical"`, item("b", 40, 20), item("a", 40, 30))))
	if !view.Running() || root.AsNode().NumChildren() != 1 || a != find[*scene.Node](t, view, "a") {
		t.Error(s.Tree())
	}
	s.expectBox("a", geom.R(100, 150, 40, 30))
}

func TestSavesOfSubFilesAndLateImagesReachTheScreen(t *testing.T) {
	s := newScreen(t, fstest.MapFS{"a.csd": csd(subFile("row", "row.csd")), "row.csd": csd(sprite("icon", small, "late.png", ""))})
	root := s.show("a.csd", bind.OnMissing(func(error) {}))
	s.save("late.png", square(20, green))
	if find[*scene.Sprite](t, root, "icon").Frame() == nil {
		t.Error("the image that has appeared is not shown")
	}
	s.save("row.csd", csd(sprite("icon", square100, "blue.png", "")))
	s.expectBox("icon", square100)
	s.expectPixel(150, 150, blue)
}

func TestAChangedMarginCountsInTheResizedParent(t *testing.T) {
	s, root := showing(t, sprite("close", geom.R(370, 0, 20, 20), "red.png", toRight))
	root.AsNode().SetContentSize(geom.Size{W: 600, H: 400})
	s.save("a.csd", csd(sprite("close", geom.R(330, 0, 20, 20), "red.png", `HorizontalEdge="RightEdge" RightMargin="50"`)))
	s.expectBox("close", geom.R(530, 0, 20, 20))
}

func TestATimelineGoesOnWithItsNewKeys(t *testing.T) {
	slide := func(to string) *fstest.MapFile {
		return animated(`<Timeline ActionTag="1" Property="Position"><PointFrame FrameIndex="0"/><PointFrame FrameIndex="60" X="`+to+`"/></Timeline>`,
			sprite("icon", small, "red.png", `ActionTag="1"`))
	}
	s := newScreen(t, fstest.MapFS{"a.csd": slide("60")})
	timeline.Of(s.show("a.csd")).Play(studio.All)
	s.Step(29)
	s.save("a.csd", slide("120"))
	s.expectBox("icon", geom.R(60, 0, 20, 20))
}

// randomNodes takes nodes from those that are left, so that two scenes share many, in other places and parents.
func randomNodes(r *rand.Rand, left *[]int, depth int) (nodes []string) {
	classes := []string{"Panel", "Sprite", "Button", "ListView", "PageView", "ScrollView", "SingleNode", "Slider"}
	for count := r.IntN(4); count > 0 && len(*left) > 0 && depth < 3; count-- {
		id := (*left)[0]
		*left = (*left)[1:]
		side := func() float64 { return float64(20 + 20*r.IntN(2)) }
		attributes := fmt.Sprintf(`ActionTag="%d" ZOrder="%d" ClipAble="%v"`, id+1, r.IntN(4)/3, r.IntN(4) == 0)
		nodes = append(nodes, node(classes[id%len(classes)], fmt.Sprint("n", id), geom.R(side(), side(), side(), side()), attributes,
			children(randomNodes(r, left, depth+1)...)))
	}
	return nodes
}

func outline(root scene.Noder) string {
	var lines strings.Builder
	for n := range root.AsNode().Descendants() {
		if bind.SourceOf(n) != nil {
			fmt.Fprintf(&lines, "%s %.1f\n", n.AsNode().Name(), n.AsNode().WorldBoundingBox())
		}
	}
	return lines.String()
}

func TestAfterAnySaveTheTreeIsLikeAFreshLoad(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	s, root := showing(t)
	for range 300 {
		ids := r.Perm(10)
		s.save("a.csd", csd(randomNodes(r, &ids, 0)...))
		fresh := s.show("a.csd")
		if got, want := outline(root), outline(fresh); got != want {
			t.Fatalf("got\n%swant\n%s", got, want)
		}
		fresh.AsNode().RemoveFromParent()
	}
}

func TestARemovedSceneIsNotKeptAlive(t *testing.T) {
	s, player := cued(t, 0, "LoopAction")
	player.Loop(studio.All)
	s.Step(3)
	root := find[*scene.Node](t, s.scene, "Scene")
	gone := weak.Make(root)
	root.RemoveFromParent()
	s.Step(3)
	runtime.GC()
	if gone.Value() != nil {
		t.Error("something still refers to the root")
	}
	runtime.KeepAlive(s)
}
