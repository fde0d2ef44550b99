package pool_test

import (
	"testing"

	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/ccxtest"
	"github.com/ccx-go/engine/ccx/pool"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/transition"
)

type shot struct {
	scene.Sprite
	spares  *pool.FreeList[shot]
	updates int
}

func (s *shot) Update(float64) { s.updates++ }
func (s *shot) OnCleanup()     { s.spares.Put(s) }

// shootingRange is a running level with three shots in flight in its layer.
type shootingRange struct {
	*ccxtest.Game
	spares pool.FreeList[shot]
	level  *scene.Scene
	layer  scene.Node
	shots  []*shot
}

func newShootingRange(t *testing.T) *shootingRange {
	r := &shootingRange{level: scene.New()}
	r.level.AddChild(&r.layer)
	for range 3 {
		r.shots = append(r.shots, r.fire(&r.layer))
	}
	r.Game = ccxtest.Start(t, ccx.App{Launch: func(d *ccx.Director) error {
		d.RunWithScene(r.level)
		return nil
	}})
	return r
}

func (r *shootingRange) fire(into *scene.Node) *shot {
	s := r.spares.Get()
	s.spares, s.updates = &r.spares, 0
	into.AddChild(s)
	return s
}

func TestShotsCleanedUpWithTheirParentCanBeFiredAgain(t *testing.T) {
	for name, end := range map[string]func(*shootingRange, *ccx.Director){
		"the layer is removed":  func(r *shootingRange, _ *ccx.Director) { r.layer.RemoveFromParent() },
		"the level is emptied":  func(r *shootingRange, _ *ccx.Director) { r.level.RemoveAllChildren() },
		"the level is replaced": func(_ *shootingRange, d *ccx.Director) { d.ReplaceScene(scene.New()) },
		"the level fades out":   func(_ *shootingRange, d *ccx.Director) { d.ReplaceSceneWith(scene.New(), transition.Fade(0, nil)) },
		"the level is dropped while covered": func(r *shootingRange, d *ccx.Director) {
			d.PushScene(scene.New())
			r.Step(1)
			d.PopScene()
			d.ReplaceScene(scene.New())
		},
		"the layer comes back": func(r *shootingRange, _ *ccx.Director) {
			r.layer.RemoveFromParent()
			r.level.AddChild(&r.layer)
		},
		"the level is played again": func(r *shootingRange, d *ccx.Director) {
			d.ReplaceScene(scene.New())
			r.Step(1)
			d.ReplaceScene(r.level)
		},
	} {
		t.Run(name, func(t *testing.T) {
			r := newShootingRange(t)
			end(r, r.Director())
			r.Step(5)
			if r.spares.Len() != 3 || r.layer.NumChildren() != 0 {
				t.Fatalf("%d shots are free and %d in the layer, want 3 and 0", r.spares.Len(), r.layer.NumChildren())
			}
			for range 3 {
				r.fire(r.Director().RunningScene().AsNode())
			}
			r.Step(2)
			for _, s := range r.shots {
				if s.updates != 2 {
					t.Errorf("%d updates in 2 ticks", s.updates)
				}
			}
		})
	}
}

func TestShotCanBeFiredAgainWhileItsLayerIsBeingCleanedUp(t *testing.T) {
	for name, hooked := range map[string]func(*shootingRange) *scene.Node{
		"by itself": func(r *shootingRange) *scene.Node { return r.shots[1].AsNode() },
		"by its child": func(r *shootingRange) *scene.Node {
			flame := scene.NewNode()
			r.shots[1].AddChild(flame)
			return flame
		},
		"by a sibling": func(r *shootingRange) *scene.Node {
			enemy := scene.NewNode()
			r.layer.AddChild(enemy)
			return enemy
		},
	} {
		t.Run(name, func(t *testing.T) {
			r := newShootingRange(t)
			var again *shot
			calls := 0
			hook := hooked(r).AddLifecycle(scene.Lifecycle{Cleanup: func() {
				again = r.fire(r.level.AsNode())
				again.After(0, func() { calls++ })
			}})
			r.layer.RemoveFromParent()
			hook.Cancel()
			r.Step(2)
			if again.updates != 2 || calls != 1 || r.spares.Len() != 2 {
				t.Errorf("%d updates, %d timer calls and %d free shots, want 2, 1 and 2", again.updates, calls, r.spares.Len())
			}
			again.RemoveFromParent()
			if r.spares.Len() != 3 {
				t.Errorf("%d free shots in the end, want 3", r.spares.Len())
			}
		})
	}
}

func TestOnlyAFreedNodeLeavesAParentThatWasCleanedUp(t *testing.T) {
	r := newShootingRange(t)
	var hidden pool.FreeList[scene.Sprite]
	waiting, kept, moved := hidden.Get(), scene.NewNode(), scene.NewNode()
	r.level.AddChild(waiting)
	r.layer.AddChild(kept, moved)
	hidden.Put(waiting)
	r.layer.RemoveFromParent()
	r.level.AddChild(moved, &r.layer)
	if !waiting.Running() || !kept.Running() || moved.Parent() != r.level.AsNode() {
		t.Errorf("the sprite put back alive runs: %v; the layer's own child runs: %v; the moved one is in %v",
			waiting.Running(), kept.Running(), moved.Parent())
	}
}

func TestValueWhoseNodeIsYetToBeMadeCanBePutBack(t *testing.T) {
	var sprites pool.FreeList[struct{ *scene.Sprite }]
	var nodes pool.FreeList[struct{ *scene.Node }]
	sprites.Put(sprites.Get())
	nodes.Put(nodes.Get())
	if sprites.Len() != 1 || nodes.Len() != 1 {
		t.Errorf("%d and %d free values", sprites.Len(), nodes.Len())
	}
}

func TestFiringFromAFreeListAllocatesNothing(t *testing.T) {
	r := newShootingRange(t)
	if n := testing.AllocsPerRun(100, func() { r.fire(&r.layer).RemoveFromParent() }); n != 0 {
		t.Errorf("%v allocations for a shot", n)
	}
}
