package ccx

import (
	"cmp"
	"fmt"
	"image"
	"image/color"
	"io/fs"
	"math"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/internal/numeric"
)

// App describes a game. Every field may be left out.
type App struct {
	// Title is the window's title.
	Title string
	// ID, such as "com.example.game", names the place where saves are kept. It defaults to Title.
	ID string
	// DesignSize is the size that scenes are laid out for. Zero means one unit to each pixel of the screen or viewport.
	DesignSize geom.Size
	// Policy fits the design size to a screen of another shape.
	Policy Policy
	// WindowSize is the window's first size, in device-independent pixels. It defaults to the design size, or else 640x480.
	// With PixelPerfect, Run opens the largest multiple of the design size that leaves room on the monitor.
	WindowSize image.Point
	// Background fills the visible rectangle before the scene is drawn. Nil leaves black, or the host's picture.
	Background color.Color
	// PixelArt makes nearest the default sampling of textures.
	PixelArt bool
	// PixelPerfect draws the game at one pixel to a unit, with nearest sampling and with nodes and cameras on whole pixels,
	// and enlarges that picture a whole number of times. The DesignSize must be whole.
	PixelPerfect bool
	// Interpolate draws moving nodes between their places at the last two ticks, which is smoother on displays faster
	// than the tick rate. It changes no game state, and delays what is seen by up to a tick.
	Interpolate bool
	// RunUnfocused keeps the game in the foreground while another window has the focus.
	RunUnfocused bool
	// TPS is the number of ticks in a second. Zero means 60, or for an embedded Director its host's rate.
	TPS int
	// Seed seeds the stage's random source. Zero picks another seed on each run.
	Seed uint64
	// NoReplay makes Run ignore CCX_RECORD and CCX_REPLAY in every build.
	NoReplay bool
	// ReplayInRelease makes Run obey them also in what "ccx build" makes, so that a player can record a crash.
	ReplayInRelease bool
	// Assets holds the game's files.
	Assets fs.FS
	// Icon names a square PNG among the Assets for the window to show, on Linux and Windows.
	Icon string
	// DataDir, if set, replaces the platform's usual folder for saves.
	DataDir string
	// LocalDir, if set, replaces the platform's usual folder for lasting files that are left out of backups.
	LocalDir string
	// Services start in order before Launch, and stop in reverse order after the last scene's cleanup.
	Services []Service
	// Launch is called in the first tick, to load what the game needs and run its first scene. Its error ends the run.
	Launch func(d *Director) error
}

func (a App) check() error {
	if w, h := a.DesignSize.W, a.DesignSize.H; a.DesignSize != (geom.Size{}) && !(numeric.IsPositive(w) && numeric.IsPositive(h)) {
		return fmt.Errorf("ccx: App.DesignSize is %vx%v; both sides must be positive, or both zero", w, h)
	}
	if w, h := a.DesignSize.W, a.DesignSize.H; a.PixelPerfect && (w != math.Floor(w) || h != math.Floor(h)) {
		return fmt.Errorf("ccx: App.DesignSize is %vx%v; with PixelPerfect, both sides must be whole", w, h)
	}
	if size := a.WindowSize; size != (image.Point{}) && (size.X <= 0 || size.Y <= 0) {
		return fmt.Errorf("ccx: App.WindowSize is %dx%d; both sides must be positive, or both zero", size.X, size.Y)
	}
	if a.TPS < 0 {
		return fmt.Errorf("ccx: App.TPS is %d; it must be positive, or zero for the default", a.TPS)
	}
	if a.Policy > Expand {
		return fmt.Errorf("ccx: App.Policy is %d; use one of the Policy constants", a.Policy)
	}
	return nil
}

func (a App) windowSize() image.Point {
	design := image.Pt(int(math.Ceil(a.DesignSize.W)), int(math.Ceil(a.DesignSize.H)))
	return cmp.Or(a.WindowSize, design, image.Pt(640, 480))
}

// DirectorOf returns the Director of a node. It panics unless the node has entered and not yet been cleaned up.
func DirectorOf(node scene.Noder) *Director {
	stage := node.AsNode().Stage()
	if stage == nil {
		panic(fmt.Sprintf("ccx: this %T is not in a running scene; ask from OnEnter or later", node))
	}
	d := scene.ValueOf[directorOfStage](stage).Director
	if d == nil {
		panic(fmt.Sprintf("ccx: this %T is run by a scene.Runner of its own, and so has no Director", node))
	}
	return d
}

type directorOfStage struct{ *Director }
