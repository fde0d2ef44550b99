// Package tilemap shows maps made in Tiled: TMX or JSON; orthogonal, isometric, staggered or hexagonal; finite or not.
//
// [Load] returns a [Map], which is a node. Its children are its layers, and they are nodes too:
//
//	level, err := tilemap.Load(d.Assets(), "level1.tmx")
//	ground, err := level.TileLayer("ground")
//	ground.AddChild(hero) // in front of the ground, behind the next layer
//
// There are two ways to say where. A cell is an [image.Point] as Tiled's status bar shows it, with row 0 at the top.
// A position is a [geom.Vec2] as everywhere else, y up from the bottom left of the map. [Map.CellAt] and
// [Map.CellCenter] convert between them.
//
// [Spawn] turns objects into nodes of the game's own types, and [Map.FindPath] finds a way between cells.
//
// A layer draws only the cells on screen, so a large map scrolls as fast as a small one, and changing a tile costs
// nothing more than storing its number.
package tilemap
