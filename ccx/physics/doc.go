// Package physics moves nodes as rigid bodies.
//
// A [World] is a node. A [Body] attached to any node below it takes part for as long as that node runs:
//
//	world := physics.NewWorld(geom.V(0, -980))
//	level.AddChild(world)
//
//	physics.NewBody(physics.Dynamic, physics.Circle(geom.Vec2{}, 16)).AttachTo(ball)
//	world.AddChild(ball)
//
// The node stays the one place where the position is kept. Each tick, after actions and Update methods, the world
// takes up what the game did to its nodes, steps, and moves them in turn. Shapes are measured from the node's anchor
// and follow its scale. All other points and vectors are in the World node's coordinates, so a game may scroll, zoom
// or turn that node without the bodies feeling it.
//
// A [Character] is a body for a hero, which walks where the game sends it.
//
// Lengths are design units at whatever scale suits the game, and angles are degrees clockwise.
// A number that is NaN or out of range panics in the call that was given it; outlines, which tend to come
// from files, give errors.
package physics
