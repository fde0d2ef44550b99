// Package bind joins a scene from an editor to the game's code. Packages studio and builder take its bindings:
//
//	root, err := builder.Load(assets, "Main.ccbi",
//		bind.Member("score", &m.score),
//		bind.Callback("onPlay", m.play),
//		bind.Class("Coin", newCoin))
//
// The load fails, listing all that is wrong, if the file lacks a member, callback or property that the game binds, if one
// has another type, or if the file names a callback that the game does not bind. A load that binds no member and no
// callback does not fail for its callbacks, so that a file can be tried first. Each is logged when it is called.
//
// A node of a registered [Class] may define either of:
//
//	Bindings() []bind.Binding // its own members, callbacks and properties: see Bound
//	OnLoad()                  // the whole load has succeeded and every member is set; children first
package bind
