// Package gallery is the demo's tour of the engine: an index, and a page for each part.
//
// A page is one file, whose name the page shows. It uses the engine's public packages and the few helpers in the files shared*.go.
//
// The game that shows the gallery has the demo's assets and [Assets], and the services for sound, saves, languages, fonts
// and input. The input service needs the actions "left", "right" and "jump", and the axis "run".
package gallery

import (
	"embed"
	"io/fs"

	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/asset"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/scene"
)

//go:embed assets
var files embed.FS

// Assets returns the gallery's hand-written files, to be laid over the demo's.
func Assets() fs.FS { return asset.Must(fs.Sub(files, "assets")) }

// pageSize is the room that a page has, below the gallery's own bar.
var pageSize = geom.Size{W: 640, H: 320}

// page shows one part of the engine.
type page struct {
	title string
	// file is the one in this folder that holds build.
	file string
	// build fills root, which has pageSize, and may be moved and scaled.
	build func(d *ccx.Director, root *scene.Node) error
	// hint is one line on what to try.
	hint string
}

// A topic is a column of the index.
type topic struct {
	title, gem string
	pages      []page
}

// pages lists the pages in the order of the tour.
func pages() (all []page) {
	for _, t := range topics() {
		all = append(all, t.pages...)
	}
	return all
}

func topics() []topic {
	return []topic{
		{"Motion", "gem_red", []page{
			{"Actions", "actions.go", buildActions, "Tap one to pause it, and again to resume."},
			{"Eases", "eases.go", buildEases, "Each dot moves evenly to the right, and up along its curve."},
			{"Transitions", "transitions.go", buildTransitions, "Tap one, or choose with the arrow keys and Enter."},
			{"Timelines", "timelines.go", buildTimelines, "Keys can show any moment at once. Drag the slider to seek."},
			{"Skeletons", "skeletons.go", buildSkeletons, "Tap each fox. Drag on the last card, and that fox looks there."},
			{"Particles", "particles.go", buildParticles, "The presets, and a Particle Designer file. Tap or press Space for an explosion."},
			{"Trails", "trails.go", buildTrails, "The three position types, on emitters that swing inside a parent that slides."},
		}},
		{"Drawing", "gem_orange", []page{
			{"Shapes", "shapes.go", buildShapes, "Edges stay one pixel soft at any scale. Tap a figure."},
			{"Frames", "frames.go", buildFrames, "Ways to show a frame from a sheet, other than as a sprite."},
			{"Masks", "masks.go", buildMasks, "Clips, masks and a render texture. Drag across the paper to paint."},
			{"Filters", "filters.go", buildFilters, "Filters on nodes, and a Kage shader on a sprite. Tap, or press Space, to blur the screen."},
			{"Cards", "cards.go", buildCards, "Tap a card to turn it, or press Space. Drag one: its global z lifts it over both trays."},
			{"Batching", "batching.go", buildBatching, "Sprites, text, figures and light share a draw call, with nothing to switch on."},
			{"Pixel art", "pixelart.go", buildPixelArt, "App.PixelPerfect does the third for a whole game, cameras and widgets too: run examples/platformer."},
		}},
		{"Text", "gem_yellow", []page{
			{"Labels", "labels.go", buildLabels, "Outlines, spans, wrapping, shrinking, and a score that changes on every tick."},
			{"Fonts", "fonts.go", buildFonts, "The last four lines depend on the fonts that this device has."},
			{"Rich text", "richtext.go", buildRichText, "One label, with the tags of Cocos's RichText. Tap a link."},
			{"Languages", "languages.go", buildLanguages, "Change the language, even in mid-sentence. Tap the speech, or press Space, to go on."},
			{"Text fields", "textfields.go", buildTextFields, "Type, select, or use an input method. These wear a theme of their own."},
			{"Clipboard", "clipboard.go", buildClipboard, "Control or Command with X, C, V, Z and Y. A long press or a right click opens a menu."},
		}},
		{"Screens", "gem_green", []page{
			{"Widgets", "widgets.go", buildWidgets, "A menu, and three tabs of controls. Touch them, or use the arrow keys or a gamepad."},
			{"Skins", "skins.go", buildSkins, "Controls made of the game's own images, and buttons that cycle."},
			{"Scrolling", "scrolling.go", buildScrolling, "Flick them. A drag that starts on a button does not click it."},
			{"Lists", "lists.go", buildLists, "Ten thousand rows of uneven height, and pages that turn downwards."},
			{"Layouts", "layouts.go", buildLayouts, "Rules keep each part in place. Drag the corner, or use the arrow keys."},
			{"Studio", "studio.go", buildStudio, "A Cocos Studio scene, Shop.csd, with its callbacks, timelines and layout."},
			{"CocosBuilder", "builder.go", buildBuilder, "A CocosBuilder scene, Camp.ccbi, with its members, callbacks and timelines."},
		}},
		{"Worlds", "gem_teal", []page{
			{"Tile map", "tilemap.go", buildTileMap, "Parallax and animated tiles. Drag, or use the arrow keys. Tap to dig or build."},
			{"Grids", "grids.go", buildGrids, "Tap a cell, or press Space, to change tiles."},
			{"Paths", "paths.go", buildPaths, "The fox and the gems are spawned from the map's objects. Woods are slow. Tap where to go."},
			{"Cameras", "cameras.go", buildCameras, "One map, two cameras and a HUD. Tap a gem in either view. Z zooms, R turns, Space shakes."},
			{"Parallax", "parallax.go", buildParallax, "Split screen: the same repeating layers, seen by two cameras. Drag either half."},
			{"Pausing", "pausing.go", buildPausing, "One call holds a tree's bodies, particles, skeletons and actions. The bat ignores it."},
		}},
		{"Physics", "gem_blue", []page{
			{"Pyramid", "pyramid.go", buildPyramid, "Tap to fire at a spot, or press Space. Tap the cannon or press D for outlines."},
			{"Car", "car.go", buildCar, "Grooves, springs and motors. Hold either side, or an arrow key, to take the wheel."},
			{"Character", "character.go", buildCharacter, "Walk and jump: a crate, steps, a slope, a lift, and ledges that Down or a tap drops through."},
			{"Shape casts", "casts.go", buildCasts, "A ray slips through gaps that stop a circle. Drag to aim."},
			{"Joints", "joints.go", buildJoints, "Hinges with limits, and a bridge that breaks. Tap to drop a crate, or press Space."},
		}},
		{"Game", "gem_violet", []page{
			{"Input", "input.go", buildInput, "Try each card. Keys, gamepads and tilt show below."},
			{"Input map", "inputmap.go", buildInputMap, "Named actions, from keys, a gamepad or the screen. Enter or a gamepad's Y rebinds them."},
			{"Sheets", "sheets.go", buildSheets, "One packed image, and the animations that a plist makes of its frames."},
			{"Loading", "loading.go", buildLoading, "Files load in the background. Tap or press Space to purge and load again."},
			{"Sound", "sound.go", buildSound, "Effects with pitch and pan, and music that cross-fades."},
			{"Saves", "saves.go", buildSaves, "Change something, quit the game, and come back."},
		}},
	}
}
