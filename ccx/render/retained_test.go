package render_test

import (
	"cmp"
	"image"
	"image/color"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"pgregory.net/rapid"

	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/internal/batch"
	"github.com/ccx-go/engine/internal/tests/testenv"
)

// The retained renderer is held to a plain one, which keeps nothing and uses only the public getters.

const modelScreen = 200

type drawnQuad struct {
	id      int
	corners [4]geom.Vec2
	color   [4]float32
}

// quadRecorder tells sprites apart by where their frames start in the texture.
type quadRecorder struct{ quads []drawnQuad }

// modelImage stands for the texture, and is never drawn.
var modelImage ebiten.Image

func (r *quadRecorder) Locate(*batch.Resource, bool) batch.Source {
	return batch.Source{Image: &modelImage}
}

func (r *quadRecorder) Draw(_ *batch.Material, vertices []batch.Vertex, _ []uint32) bool {
	for v := range slices.Chunk(vertices, 4) {
		if [4]batch.Vertex(v) == [4]batch.Vertex{} {
			continue // a gap among kept quads
		}
		q := drawnQuad{id: int(v[0].Clamp[0]), color: v[0].Color}
		for i := range v {
			q.corners[i] = geom.V(float64(v[i].Dst[0]), float64(v[i].Dst[1]))
		}
		r.quads = append(r.quads, q)
	}
	return true
}

type model struct {
	random       *rand.Rand
	runner       *scene.Runner
	renderer     *render.Renderer
	interpolates bool
	heard        []*scene.Node
	root         *scene.Scene
	texture      *render.Texture
	sprites      []*scene.Sprite
	spread       float64
	flat         bool // new sprites all join the scene itself, whose quads may then be kept
	hearing      map[*scene.Node]bool
	previous     []drawnQuad
}

func newModel(seed uint64, spread float64) *model {
	m := &model{random: rand.New(rand.NewPCG(seed, 1)), root: scene.New(), spread: spread, hearing: map[*scene.Node]bool{}, interpolates: seed%3 == 0}
	m.texture = render.NewTexture(image.NewAlpha(image.Rect(0, 0, 4000, 30)))
	m.runner = scene.NewRunner(scene.RunnerOptions{Renderer: render.RendererOptions{Interpolate: m.interpolates}})
	m.renderer = m.runner.Stage().Renderer()
	screen := geom.R(0, 0, modelScreen, modelScreen)
	m.runner.Resize(screen, screen)
	m.runner.Enter(m.root, 0)
	return m
}

func (m *model) someRect(id int) image.Rectangle {
	return image.Rect(id, 0, id+5+m.random.IntN(25), 5+m.random.IntN(25))
}

func isWithin(n, root *scene.Node) bool { return n != nil && (n == root || isWithin(n.Parent(), root)) }

func pivotOf(n *scene.Node) geom.Vec2 {
	if n.IgnoreAnchorForPosition() {
		return n.Position().Add(geom.V(n.Anchor().X*n.ContentSize().W, n.Anchor().Y*n.ContentSize().H))
	}
	return n.Position()
}

func (m *model) between(low, high float64) float64 { return low + (high-low)*m.random.Float64() }
func (m *model) place() geom.Vec2 {
	return geom.V(m.between(-m.spread, m.spread), m.between(-m.spread, m.spread))
}

// someParent favours the first few nodes, so that some lists grow long enough to be indexed.
func (m *model) someParent() *scene.Node {
	switch roll := m.random.IntN(10); {
	case len(m.sprites) == 0 || roll < 4:
		return &m.root.Node
	case roll < 7:
		return &m.sprites[0].Node
	}
	return &m.sprites[m.random.IntN(len(m.sprites))].Node
}

func (m *model) spawn() {
	id := len(m.sprites)
	s := scene.NewSprite(m.texture.SubFrame(m.someRect(id)))
	s.SetTag(id)
	s.SetPosition(m.place())
	if parent := m.someParent(); m.flat {
		m.root.AddChild(s)
	} else {
		parent.AddChild(s)
	}
	m.sprites = append(m.sprites, s)
}

func (m *model) edit() {
	s := m.sprites[m.random.IntN(min(len(m.sprites), []int{2, 30, 1 << 20}[m.random.IntN(3)]))]
	coin := m.random.IntN(2) == 0
	edits := []func(){
		m.spawn,
		func() { s.SetPosition(m.place()) },
		func() { s.SetPosition(geom.V(m.between(0, modelScreen), m.between(0, modelScreen))) },
		func() { m.root.SetPosition(m.place()) },
		func() { m.root.SetRotation(m.between(-30, 30)) },
		func() { s.SetRotation(m.between(-400, 400)) },
		func() { s.SetRotationXY(m.between(-40, 40), m.between(-40, 40)) },
		func() { s.SetScaleXY(m.between(-2, 2), m.between(0.5, 2)) },
		func() { s.SetSkew(m.between(-30, 30), m.between(-30, 30)) },
		func() { s.SetAnchor(geom.V(m.between(-3, 3), m.between(-3, 3))) },
		func() { s.SetContentSize(geom.Size{W: m.between(1, 900), H: m.between(1, 90)}) },
		func() { s.SetIgnoreAnchorForPosition(coin) },
		func() { s.SetFlip(coin, m.random.IntN(2) == 0) },
		func() { s.SetVisible(coin || m.random.IntN(2) == 0) },
		func() { s.SetOpacity(m.between(0.2, 1)) },
		func() { s.SetColor(color.NRGBA{uint8(m.random.IntN(256)), 200, 255, uint8(128 + m.random.IntN(128))}) },
		func() { s.SetCascadeColor(coin) },
		func() { s.SetCascadeOpacity(coin) },
		func() { s.SetLocalZ(m.random.IntN(5) - 2) },
		s.BringForward,
		func() { s.SetGlobalZ(float64(m.random.IntN(5)-2) / 2) },
		func() { m.someParent().SetGlobalZ(float64(m.random.IntN(3) - 1)) },
		func() { s.SetOrbit(float64(180*m.random.IntN(3)), float64(-180*m.random.IntN(2))) },
		func() { s.SetWrapper(func(c *render.Canvas, contents func(*render.Canvas)) { contents(c) }) },
		func() { s.Frame().Replace(m.texture, render.FrameSpec{Rect: m.someRect(s.Tag())}) },
		func() { s.SetFrame(m.texture.SubFrame(m.someRect(s.Tag()))) },
		func() { m.someParent().SetYSort(coin) },
		s.Detach,
		func() {
			if parent := m.someParent(); !isWithin(parent, &s.Node) {
				s.Detach()
				parent.AddChild(s)
			}
		},
		func() {
			if !m.hearing[&s.Node] {
				m.hearing[&s.Node] = true
				s.OnTouch(event.TouchHandler{HitTest: true, Began: func(event.Touch) bool {
					m.heard = append(m.heard, &s.Node)
					return false
				}})
			}
		},
		func() { s.SetHitArea(geom.Circle{Radius: m.between(1, 150)}) },
	}
	edits[m.random.IntN(len(edits))]()
}

// wander moves the same few sprites in most frames, which lets them move unchecked.
func (m *model) wander(count int) {
	if m.random.IntN(8) > 0 {
		for _, s := range m.sprites[max(len(m.sprites)-count, 0):] {
			s.SetPosition(m.place().Mul(m.between(0, 1)))
		}
	}
}

// drawOrder lists a scene as it is to be drawn. A node is ranked by the nearest global z at or above it, and among
// equals goes with the ancestor that brought in that z.
func drawOrder(root *scene.Node) []*scene.Node {
	order, places := inOrder(root, nil), map[*scene.Node]int{}
	for i, n := range order {
		places[n] = i
	}
	type rank struct {
		z     float64
		place int
	}
	var rankOf func(n *scene.Node) rank
	rankOf = func(n *scene.Node) rank {
		if n == root {
			return rank{}
		}
		inherited := rankOf(n.Parent())
		if z := n.GlobalZ(); z != 0 && z != inherited.z {
			return rank{z, places[n]}
		}
		return inherited
	}
	slices.SortStableFunc(order, func(a, b *scene.Node) int {
		first, second := rankOf(a), rankOf(b)
		return cmp.Or(cmp.Compare(first.z, second.z), cmp.Compare(first.place, second.place))
	})
	return order
}

// inOrder lists a tree as it would be drawn without global z.
func inOrder(n *scene.Node, order []*scene.Node) []*scene.Node {
	if !n.Visible() {
		return order
	}
	var children []*scene.Node
	for child := range n.Children() {
		children = append(children, child.AsNode())
	}
	if n.YSort() {
		slices.SortStableFunc(children, func(a, b *scene.Node) int {
			return cmp.Or(cmp.Compare(a.LocalZ(), b.LocalZ()), cmp.Compare(float32(pivotOf(b).Y), float32(pivotOf(a).Y)))
		})
	}
	for len(children) > 0 && children[0].LocalZ() < 0 {
		order, children = inOrder(children[0], order), children[1:]
	}
	order = append(order, n)
	for _, child := range children {
		order = inOrder(child, order)
	}
	return order
}

func plainQuad(s *scene.Sprite) drawnQuad {
	size, toWorld, c, opacity := s.ContentSize(), s.NodeToWorld(), s.DisplayedColor(), s.DisplayedOpacity()
	alpha := float32(opacity) * float32(c.A) / 255
	q := drawnQuad{id: s.Tag(), color: [4]float32{float32(c.R) / 255 * alpha, float32(c.G) / 255 * alpha, float32(c.B) / 255 * alpha, alpha}}
	flipX, flipY := s.Flip()
	for i := range q.corners {
		var corner geom.Vec2
		if (i%2 == 1) != flipX {
			corner.X = size.W
		}
		if (i/2 == 1) != flipY {
			corner.Y = size.H
		}
		q.corners[i] = toWorld.Apply(corner)
	}
	return q
}

func (m *model) drawRetained(share float64) []drawnQuad {
	recorder := new(quadRecorder)
	m.renderer.RecordFrame(recorder, image.Rect(0, 0, modelScreen, modelScreen), 1-share, m.root.Visit)
	return recorder.quads
}

func (m *model) checkFrame(t *rapid.T) {
	m.runner.EndTick()
	defer m.runner.BeginTick()
	if m.interpolates && m.random.IntN(2) == 0 {
		m.previous = m.drawRetained(0.5) // which must leave no trace
	}
	skippable := !m.renderer.Changed()
	got := m.drawRetained(1)
	if skippable && !slices.Equal(got, m.previous) {
		t.Fatal("the frame would have been skipped, but it differs from the one before")
	}
	m.previous = got
	for _, n := range drawOrder(&m.root.Node) {
		sprite, ok := n.Outer().(*scene.Sprite)
		if !ok {
			continue
		}
		want := plainQuad(sprite)
		if len(got) == 0 || got[0].id != want.id {
			for _, p := range append(want.corners[:], want.corners[0].Lerp(want.corners[3], 0.5)) {
				if m.runner.Stage().VisibleRect().Inset(0.1).Contains(p) {
					t.Fatalf("sprite %d is on screen at %v, but was culled or drawn out of order", want.id, p)
				}
			}
			continue
		}
		for i := range want.corners {
			if got[0].corners[i].Distance(want.corners[i]) > 0.05 || math.Abs(float64(got[0].color[i]-want.color[i])) > 0.005 {
				t.Fatalf("drew %v, want %v", got[0], want)
			}
		}
		got = got[1:]
	}
	if len(got) > 0 {
		t.Fatalf("sprite %d was drawn out of order, or should not have been", got[0].id)
	}
}

func (m *model) checkTouch(t *rapid.T) {
	p := geom.V(m.between(0, modelScreen), m.between(0, modelScreen))
	var want []*scene.Node
	for _, n := range slices.Backward(drawOrder(&m.root.Node)) {
		if m.hearing[n] && n.HitTest(p) {
			want = append(want, n)
		}
	}
	m.heard = nil
	before := m.renderer.DrawingState()
	m.runner.Input().Dispatch([]event.Input{{Kind: event.InputTouchBegan, Position: p}, {Kind: event.InputTouchEnded, Position: p}}, 0, nil)
	if !reflect.DeepEqual(m.renderer.DrawingState(), before) {
		t.Fatalf("a touch at %v changed what drawing keeps", p)
	}
	got := m.heard
	if !slices.Equal(got, want) {
		t.Fatalf("a touch at %v reaches %d nodes, want %d in reverse draw order", p, len(got), len(want))
	}
}

func TestRetainedDrawingAndHitTestingEqualAFullRedraw(t *testing.T) {
	indexed, unchecked := 0, 0
	testenv.Check(t, func(t *rapid.T) {
		m := newModel(rapid.Uint64().Draw(t, "seed"), rapid.SampledFrom([]float64{100, 1500}).Draw(t, "spread"))
		for range rapid.SampledFrom([]int{3, 40, 400, 800}).Draw(t, "sprites") {
			m.spawn()
		}
		wanderers := rapid.SampledFrom([]int{0, 2, 30}).Draw(t, "wanderers")
		for _, edits := range rapid.SliceOfN(rapid.SampledFrom([]int{0, 0, 1, 1, 3, 25}), 20, 40).Draw(t, "edits in each frame") {
			for range edits {
				m.edit()
			}
			m.wander(wanderers)
			if m.random.IntN(3) == 0 {
				m.checkTouch(t)
			}
			if m.random.IntN(4) > 0 {
				m.checkFrame(t)
			}
			if m.renderer.Caches().Grids > 0 {
				indexed++
			}
			if m.renderer.Caches().Unchecked > 0 {
				unchecked++
			}
		}
	})
	if indexed == 0 || unchecked == 0 {
		t.Errorf("%d frames used the spatial index, and %d unchecked moves; both must be tried", indexed, unchecked)
	}
}

// Random edits seldom leave a long list alone for the frames that it takes to keep its quads, so these do.
func TestKeptQuadsFollowEveryEdit(t *testing.T) {
	kept := 0
	testenv.Check(t, func(t *rapid.T) {
		m := newModel(rapid.Uint64().Draw(t, "seed"), modelScreen/2)
		m.flat = true
		m.root.SetPosition(geom.V(modelScreen/2, modelScreen/2))
		for range 300 {
			m.spawn()
		}
		wanderers := rapid.SampledFrom([]int{0, 48}).Draw(t, "wanderers") // of which the first few lie among kept quads
		for range 6 {
			for range 4 {
				m.wander(wanderers)
				m.checkFrame(t)
			}
			m.edit()
		}
		m.checkFrame(t)
		kept += m.renderer.Caches().KeptBlocks
	})
	if kept == 0 {
		t.Error("no frame used kept quads")
	}
}

func TestTouchesAloneGetALongListItsIndex(t *testing.T) {
	m := newModel(1, modelScreen)
	m.flat = true
	for range 500 {
		m.spawn()
		m.sprites[len(m.sprites)-1].OnTap(func(event.Touch) {})
	}
	for range 12 {
		m.runner.BeginTick()
		m.runner.Input().Dispatch([]event.Input{{Kind: event.InputTouchBegan}, {Kind: event.InputTouchEnded}}, 0, nil)
	}
	if got := m.renderer.Caches().Grids; got != 1 {
		t.Errorf("%d lists have a grid, want 1", got)
	}
}
