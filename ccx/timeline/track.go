package timeline

import (
	"cmp"
	"fmt"
	"slices"
	"sort"

	"github.com/ccx-go/engine/ccx/ease"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/internal/numeric"
)

// A Key is the value of a property at a time in seconds.
type Key[T any] struct {
	Time  float64
	Value T
	// Ease bends the way from this key to the next. Nil is linear.
	Ease ease.Curve
	// Hold keeps the value until the next key, and then jumps.
	Hold bool
}

// At returns a key.
func At[T any](seconds float64, value T) Key[T] { return Key[T]{Time: seconds, Value: value} }

// Eased returns the key with that Ease.
func (k Key[T]) Eased(curve ease.Curve) Key[T] {
	k.Ease = curve
	return k
}

// Held returns the key with Hold set.
func (k Key[T]) Held() Key[T] {
	k.Hold = true
	return k
}

// A Track is the keys of one property of one node. Before its first key it has that key's value.
//
// The functions that make one take the node as a target: the name of a descendant of the player's root, several names
// with slashes between them, or "" for the root itself. They take the keys in any order, and panic on a time that is
// not finite. A track without keys does nothing.
type Track struct {
	target string
	values values // nil in a track of events
	events []Key[Event]
}

// A Property is something about a node that keys can change. [Position] and its like serve for the usual ones.
type Property[T any] struct {
	// Name tells it from the node's other properties.
	Name string
	Set  func(node scene.Noder, value T)
	// Get may be nil, and then the property is neither reset nor faded.
	Get func(node scene.Noder) T
	// Lerp blends two values. If it is nil, every key holds.
	Lerp func(a, b T, t float64) T
}

// Track returns a track of the property. It panics if Set is nil.
func (p Property[T]) Track(target string, keys ...Key[T]) Track {
	if p.Set == nil {
		panic(fmt.Sprintf("timeline: the property %q has no Set", p.Name))
	}
	if len(keys) == 0 {
		return Track{}
	}
	return Track{target: target, values: &keyed[T]{p, inOrder(keys)}}
}

func inOrder[T any](keys []Key[T]) []Key[T] {
	for _, k := range keys {
		if !numeric.IsFinite(k.Time) {
			panic(fmt.Sprintf("timeline: a key at %v seconds", k.Time))
		}
	}
	keys = slices.Clone(keys)
	slices.SortStableFunc(keys, func(a, b Key[T]) int { return cmp.Compare(a.Time, b.Time) })
	return keys
}

// slack makes up for the rounding in a sum of ticks, and in times that a file gives as float32.
const slack = 1e-5

// values are the keys of a property of any type.
type values interface {
	property() string
	end() float64
	blends() bool
	// show gives node the value at a time. It does nothing if that is the value of the key that the node already shows.
	show(node scene.Noder, time float64, shownKey *int32)
	// remember notes the node's present value. It returns nil if that cannot be read.
	remember(node scene.Noder) memory
}

// A memory is a value that a node had.
type memory interface {
	restore()
	// note takes the node's present value instead.
	note()
	// pull takes the node's present value back, so that only a share of its change is left.
	pull(share float64)
}

// noKey is the shown key of a node that is between two.
const noKey = -1

type keyed[T any] struct {
	Property[T]
	keys []Key[T]
}

func (k *keyed[T]) property() string { return k.Name }

func (k *keyed[T]) end() float64 { return k.keys[len(k.keys)-1].Time }

func (k *keyed[T]) blends() bool { return k.Lerp != nil }

// indexAt returns the last key that has been reached, or else the first.
func (k *keyed[T]) indexAt(time float64) int {
	return max(sort.Search(len(k.keys), func(i int) bool { return k.keys[i].Time > time+slack })-1, 0)
}

func (k *keyed[T]) show(node scene.Noder, time float64, shownKey *int32) {
	i := k.indexAt(time)
	from := &k.keys[i]
	if k.Lerp == nil || from.Hold || i == len(k.keys)-1 || time <= from.Time {
		if *shownKey != int32(i) {
			*shownKey = int32(i)
			k.Set(node, from.Value)
		}
		return
	}
	to := &k.keys[i+1]
	t := (time - from.Time) / (to.Time - from.Time)
	if from.Ease != nil {
		t = from.Ease.At(t)
	}
	*shownKey = noKey
	k.Set(node, k.Lerp(from.Value, to.Value, t))
}

func (k *keyed[T]) remember(node scene.Noder) memory {
	if k.Get == nil {
		return nil
	}
	return &remembered[T]{&k.Property, node, k.Get(node)}
}

type remembered[T any] struct {
	property *Property[T]
	node     scene.Noder
	value    T
}

func (r *remembered[T]) restore() { r.property.Set(r.node, r.value) }

func (r *remembered[T]) note() { r.value = r.property.Get(r.node) }

func (r *remembered[T]) pull(share float64) {
	if p := r.property; p.Lerp != nil {
		p.Set(r.node, p.Lerp(r.value, p.Get(r.node), share))
	}
}
