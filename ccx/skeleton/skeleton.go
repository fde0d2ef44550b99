package skeleton

import (
	"math"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/pool"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/schedule"
	"github.com/ccx-go/engine/internal/listeners"
)

// A Skeleton is the node that shows a pose of some [Data]. Its origin is the armature's.
// The zero value shows nothing until [Skeleton.SetData].
type Skeleton struct {
	scene.Node
	armature *armature
	wardrobe *wardrobe
	pose     []float32
	// world takes each bone to the skeleton's coordinates.
	world  []geom.Affine
	tracks []*Track
	speed  float64
	work   *workspace
	// box holds the drawing, with room to spare, so that it seldom changes.
	box     geom.Rect
	poses   uint8 // counts them, so that the box is reviewed now and then
	handles handles
	motion  motion

	listeners listeners.List[Event]
	notices   []notice
	delivered int

	data     *Data
	skins    []string
	borrowed map[string]*Data
	outer    *Skeleton // which this one is nested in, and advanced by
	reloads  []schedule.Handle
	clipper  *clipper
	ready    bool
}

// New returns a skeleton in its setup pose.
func New(data *Data) *Skeleton {
	s := new(Skeleton)
	s.SetData(data)
	return s
}

// Data returns what the skeleton shows.
func (s *Skeleton) Data() *Data { return s.data }

// SetData makes the skeleton show other data. Its animations, skins, bones and slots go on wherever that has the same
// names. It panics on nil.
func (s *Skeleton) SetData(data *Data) {
	if data == nil {
		panic("skeleton: nil Data; check the error of Load")
	}
	first := s.data == nil
	s.data, s.speed, s.ready = data, s.Speed(), true
	if first {
		s.work = new(workspace)
	}
	s.rebuild()
	if first {
		s.AddPainter(scene.Painter{Paint: s.paint, Bounds: s.paintBounds, AppendResources: s.appendTextures, HitArea: (*hitArea)(s)})
		s.AddLifecycle(scene.Lifecycle{Setup: s.setup, Cleanup: s.cleanup})
	}
	s.followReloads()
}

// loaded returns the armature, which a zero Skeleton lacks.
func (s *Skeleton) loaded() *armature {
	if s.armature == nil {
		panic("skeleton: the skeleton has no data; make it with New, or call SetData first")
	}
	return s.armature
}

func (s *Skeleton) find(among *names, name string) int { return s.data.find(among, name) }

func (s *Skeleton) setup() {
	s.work = stageWorkspace(s.Stage())
	s.followReloads()
	if s.outer == nil {
		// After actions and Update methods, so that what they play shows in the same tick.
		s.ScheduleUpdate(1, s.tick)
	}
}

func (s *Skeleton) cleanup() {
	s.work = new(workspace)
	s.stopFollowingReloads()
}

func (s *Skeleton) appendTextures(list []pool.Counted) []pool.Counted {
	list = append(list, s.wardrobe.textures...)
	for _, slot := range s.handles.slots {
		if slot.frame != nil {
			list = append(list, slot.frame.Texture())
		}
	}
	return list
}

// Speed returns how fast the skeleton's time passes, which is 1 at first.
func (s *Skeleton) Speed() float64 {
	if !s.ready {
		return 1
	}
	return s.speed
}

// SetSpeed sets how fast time passes for all tracks and nested armatures. It panics on a negative, infinite or NaN speed.
func (s *Skeleton) SetSpeed(speed float64) {
	checkAmount("SetSpeed", speed)
	s.speed, s.ready = speed, true
}

// Advance plays some seconds at once, even while the node is paused or in no scene. Only running listeners hear the events.
// It panics on a negative, infinite or NaN time.
func (s *Skeleton) Advance(seconds float64) {
	checkAmount("Advance", seconds)
	s.loaded()
	s.advance(seconds, true)
	s.motion.forget()
}

func (s *Skeleton) tick(dt float64) { s.advance(dt, false) }

// advance leaves emitters to their own ticks, unless it is by hand.
func (s *Skeleton) advance(seconds float64, byHand bool) {
	seconds = min(seconds*s.speed, math.MaxFloat32)
	moved := false
	for _, t := range s.tracks {
		moved = t.advance(seconds) || moved
	}
	for _, slot := range s.handles.slots {
		if slot.guest != nil {
			slot.guest.wasShowing = true
		}
	}
	if moved {
		s.refresh()
	}
	if len(s.notices) > 0 {
		s.deliver()
	}
	for _, slot := range s.handles.slots {
		slot.advanceGuest(seconds, byHand)
	}
}

// refresh makes the pose again, and all that depends on it.
func (s *Skeleton) refresh() {
	if s.armature == nil {
		return
	}
	s.motion.note(s)
	copy(s.pose, s.armature.Setup)
	for _, t := range s.tracks {
		t.apply(s.pose)
	}
	for _, slot := range s.handles.slots {
		slot.applyChoice()
	}
	s.placeBones()
	for _, bone := range s.handles.bones {
		bone.placeMount()
	}
	for i := 0; i < len(s.handles.slots); i++ {
		s.handles.slots[i].follow()
	}
	s.fitBox()
	s.Redraw()
}

// jump is refresh for a pose that is not reached by a movement.
func (s *Skeleton) jump() {
	s.refresh()
	s.motion.forget()
}

// ReplayState sums up the pose, so that a replay notices when it differs.
func (s *Skeleton) ReplayState() uint64 {
	const prime = 0x100000001b3
	sum := uint64(len(s.pose))
	add := func(bits uint64) { sum = (sum^bits)*prime ^ sum>>29 }
	for _, number := range s.pose {
		add(uint64(math.Float32bits(number)))
	}
	for i := range s.world {
		a := &s.world[i]
		add(math.Float64bits(a.TX))
		add(math.Float64bits(a.TY))
	}
	for slot := range int32(len(s.order())) {
		if a := s.attachmentIn(slot); a != nil {
			for _, letter := range []byte(a.Name) {
				add(uint64(letter))
			}
		}
	}
	return sum
}

// order returns the slots from back to front.
func (s *Skeleton) order() []int32 {
	if s.armature == nil {
		return nil
	}
	return s.armature.Orders[int(s.pose[s.armature.OrderAt])]
}
