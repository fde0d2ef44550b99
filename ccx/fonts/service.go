package fonts

import (
	"embed"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"sync"

	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/internal/host/syslang"
	"github.com/ccx-go/engine/internal/storage/gamedir"
	"github.com/ccx-go/engine/internal/text/sysfont"
)

// A Service finds the system's fonts. List a pointer to one in App.Services.
type Service struct {
	// Files, if not nil, holds the font files that stand for the system's, as for a test. The web cannot use them.
	Files fs.FS
	// Wait makes text wait for each search, which may take seconds. It is for a program that draws one picture and ends.
	Wait bool

	running bool
}

// Start is called by the Director.
func (s *Service) Start(d *ccx.Director) error {
	if s.running {
		panic("fonts: the Service is already running; give each Director its own")
	}
	s.running = true
	host, app := d.Host(), d.App()
	options := sysfont.Options{Files: s.Files, CacheDir: func() string { return cacheDir(app) }}
	if host.Test && s.Files == nil {
		options.Files = embed.FS{} // empty
	}
	language := host.Language
	if language == nil {
		language = sync.OnceValue(syslang.Tag)
	}
	f := &systemFonts{
		stage: d.Stage(), outside: d.Outside(),
		measures: map[series]map[string]measure{}, tables: map[series]tables{}, awaited: map[seriesBlock]bool{},
		search: newSearch(sysfont.NewFinder(options), language, s.Wait || host.Test || sysfont.Instant),
	}
	event.Observe(d.Events(), func(event.Tick) { f.tick() })
	f.publish()
	return nil
}

// Stop is called by the Director. It does not wait for a search, which ends by itself.
func (s *Service) Stop() error {
	s.running = false
	return nil
}

// cacheDir returns a folder for the index, or "". On a desktop all games share one.
func cacheDir(app ccx.App) string {
	dir, err := os.UserCacheDir()
	if runtime.GOOS == "android" || runtime.GOOS == "ios" {
		dir, err = gamedir.Game{ID: app.ID, DataDir: app.DataDir, LocalDir: app.LocalDir}.MakeLocal()
	}
	dir = filepath.Join(dir, "ccx-fonts")
	if err != nil || !canWriteIn(dir) {
		return ""
	}
	return dir
}

func canWriteIn(dir string) bool {
	if os.MkdirAll(dir, 0o700) != nil {
		return false
	}
	probe, err := os.MkdirTemp(dir, "probe")
	return err == nil && os.Remove(probe) == nil
}
