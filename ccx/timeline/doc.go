// Package timeline animates a tree of nodes with keys, as an editor does.
//
// A [Track] holds the keys of one property of one node, and a [Clip] is a named piece of animation made of tracks.
// [Data] is a set of clips. It is immutable and shared, and a [Player] plays it on one tree:
//
//	data := timeline.New(timeline.Clip{Name: "open", Tracks: []timeline.Track{
//		timeline.Position("door", timeline.At(0, geom.V(0, 0)).Eased(ease.BackOut), timeline.At(0.5, geom.V(0, 90))),
//		timeline.Events("door", timeline.At(0.5, "opened")),
//	}})
//	timeline.Attach(house, data).Play("open")
//
// A scene from Cocos Studio or CocosBuilder comes with its player, which [Of] finds. [Animate] plays a clip as an action.
//
// A track sets its property only while the value changes, so the game may move a node that has reached its last key.
// A name that the data lacks is a mistake of the program, so it panics, with a list of the right ones.
package timeline
