package ccx

import (
	"cmp"
	"errors"
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/internal/host/system"
)

// Run opens a window, or takes the page, and runs the app until it ends or the window is closed. Call it once, from main.
// It returns nil for a normal end, and otherwise an error that fits on a line. SIGTERM, SIGINT and SIGHUP close the window.
//
// The game is in the background while its page is hidden or, unless App.RunUnfocused, another window has the focus.
func Run(app App) error {
	if err := app.check(); err != nil {
		return err
	}
	d := NewDirector(app)
	loop := system.NewLoop(d, func(left, top, right, bottom float64) {
		d.SetSafeInsets(Insets{Left: left, Top: top, Right: right, Bottom: bottom})
	})
	d.SetHost(Host{Deliver: loop.Soon})
	err := d.setWindowIcon()
	if err != nil {
		return err
	}
	err = d.OwnProcess()
	if err != nil {
		return err
	}
	size := d.app.windowSize()
	if monitor := ebiten.Monitor(); monitor != nil && d.app.PixelPerfect && d.app.WindowSize == (image.Point{}) {
		size = pixelPerfectWindow(size, image.Pt(monitor.Size()), monitor.DeviceScaleFactor())
	}
	ebiten.SetWindowTitle(app.Title)
	ebiten.SetWindowSize(size.X, size.Y)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)

	stopWatching := loop.Watch(app.RunUnfocused, system.Hooks{End: d.End, WriteSaves: d.WriteSaves})
	defer stopWatching()
	err = ebiten.RunGame(loop)
	if err != nil && !d.launched {
		return errors.New("ccx: cannot open a window; is there a display? (" + err.Error() + ")")
	}
	return errors.Join(err, d.Close())
}

// OwnProcess makes the Director the whole game, for a program that hands it to Ebitengine itself, as on a phone.
// [Run] calls it. It sets Standalone and OwnsScreen in the [Host], sets Ebitengine's tick rate and screen clearing,
// and obeys CCX_RECORD and CCX_REPLAY, whose failure it returns. Call it once, before the first tick.
func (d *Director) OwnProcess() error {
	d.host.Standalone, d.host.OwnsScreen = true, true
	err := d.obeyEnvironment()
	if err != nil {
		return err
	}
	ebiten.SetTPS(cmp.Or(max(d.app.TPS, 0), defaultTPS))
	ebiten.SetScreenClearedEveryFrame(false)
	return nil
}
