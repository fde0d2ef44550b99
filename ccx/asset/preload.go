package asset

import (
	"cmp"
	"errors"
	"maps"
	"slices"

	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/ccx/schedule"
)

// uploadBudget is the bytes of texture after which a preload waits for the next tick.
const uploadBudget = 4 << 20

// A Request names files of one kind for [Library.Preload]. [Textures], [Sheets] and their like make them.
type Request struct {
	names   []string
	acquire func(l *Library, f *finder, parent *File, name string) (*entry, error)
}

// A PreloadHandler hears how a preload goes, on the game's goroutine. Either function may be nil.
type PreloadHandler struct {
	// Progress is called after each file, whether it loaded or not.
	Progress func(done, total int)
	// Done is called last, with the errors of all files that failed. The others are in the cache.
	Done func(error)
}

// A Poster is the way of one preload back to the game's goroutine. Its methods are called on the loading goroutine.
type Poster interface {
	// Post has f run on the game's goroutine, in order of posting. It does not wait.
	Post(f func())
	// PostAwaited is Post, and says that the preload stands still until f has run.
	PostAwaited(f func())
	// Close says that nothing more will be posted.
	Close()
}

// atOnce is the Poster of a preload that runs on the game's goroutine.
type atOnce struct{}

func (atOnce) Post(f func())        { f() }
func (atOnce) PostAwaited(f func()) { f() }
func (atOnce) Close()               {}

// Preload reads and decodes files on another goroutine, in order, and uploads their textures a few
// in each frame, so that a loading screen keeps moving. Afterwards they come from the cache at once.
// Cancelling the handle keeps what has been reported so far, and nothing more is reported.
// In a Library made by [New], it finishes before it returns.
func (l *Library) Preload(h PreloadHandler, requests ...Request) schedule.Handle {
	p := &preload{lib: l, finder: l.finder, handler: h, stop: make(chan struct{}), uploaded: map[*entry]bool{}}
	for _, r := range requests {
		for _, name := range r.names {
			p.files = append(p.files, Request{[]string{name}, r.acquire})
		}
	}
	l.preloads[p] = true
	p.handle = schedule.NewHandle(schedule.Hooks{Start: p.report, End: func() {
		close(p.stop)
		delete(l.preloads, p)
		p.report()
	}})
	if l.newPoster == nil {
		p.poster = atOnce{}
		p.run()
	} else {
		p.poster = l.newPoster()
		l.workers.Go(func() {
			defer p.poster.Close() // so that a replay stops waiting for a preload that was cancelled
			p.run()
		})
	}
	return p.handle
}

type preload struct {
	lib     *Library
	finder  *finder
	poster  Poster
	handler PreloadHandler
	files   []Request // one name in each
	stop    chan struct{}

	// Only the game's goroutine uses these,
	handle schedule.Handle
	steps  []func() // held back while the handle is paused
	early  []*entry // textures that are cached for upload, ahead of the file that they belong to

	// and only the loading one these.
	uploaded map[*entry]bool
	spent    int // bytes sent for upload since the last wait
}

// post runs step on the game's goroutine, even after cancellation, so that it can let go of what it holds.
func (p *preload) post(step func()) { p.poster.Post(p.inTurn(step)) }

func (p *preload) inTurn(step func()) func() {
	return func() {
		p.steps = append(p.steps, step)
		p.report()
	}
}

func (p *preload) report() {
	for len(p.steps) > 0 && (p.cancelled() || p.handle.Running()) {
		step := p.steps[0]
		p.steps = p.steps[1:]
		step()
	}
}

func (p *preload) cancelled() bool {
	select {
	case <-p.stop:
		return true
	default:
		return false
	}
}

func (p *preload) run() {
	var errs []error
	for i, file := range p.files {
		if p.cancelled() {
			return
		}
		e, err := file.acquire(p.lib, p.finder, nil, file.names[0])
		errs = append(errs, err)
		p.deliver(e, i+1)
	}
	p.post(func() {
		if !p.cancelled() {
			p.handle.Cancel()
			if p.handler.Done != nil {
				p.handler.Done(errors.Join(errs...))
			}
		}
	})
}

// deliver hands a held entry, or nil for a file that failed, to the game's goroutine.
func (p *preload) deliver(e *entry, done int) {
	var textures []*entry
	if e != nil {
		p.lib.mu.Lock()
		textures = p.texturesOf(e, nil)
		p.lib.mu.Unlock()
	}
	for _, t := range textures {
		p.upload(t)
	}
	p.post(func() {
		switch {
		case e == nil:
		case p.cancelled():
			p.lib.letGo(e)
			p.lib.withdraw(p.early)
		default:
			p.lib.publish(e)
		}
		p.early = nil
		if !p.cancelled() && p.handler.Progress != nil {
			p.handler.Progress(done, len(p.files))
		}
	})
}

func (p *preload) texturesOf(e *entry, found []*entry) []*entry {
	if p.uploaded[e] {
		return found
	}
	p.uploaded[e] = true
	if e.pixelBytes > 0 {
		found = append(found, e)
	}
	for _, need := range e.needs {
		found = p.texturesOf(need, found)
	}
	return found
}

// upload queues a texture for the next frame. Once a frame has enough to do, it waits for that tick,
// which also keeps decoded pixels from piling up.
func (p *preload) upload(t *entry) {
	p.spent += t.pixelBytes
	queued := make(chan struct{})
	step := p.inTurn(func() {
		defer close(queued)
		if l := p.lib; !p.cancelled() {
			l.mu.Lock()
			defer l.mu.Unlock()
			if !t.published {
				p.early = append(p.early, t)
			}
			l.keep(t) // or the frame's end would free it again
			l.uploads[t] = true
		}
	})
	if p.spent < uploadBudget {
		p.poster.Post(step)
		return
	}
	p.spent = 0
	p.poster.PostAwaited(step)
	select {
	case <-queued:
	case <-p.stop:
	}
}

// UploadPreloaded sends the textures that preloads have queued to the GPU. The Director calls it before each frame.
func (l *Library) UploadPreloaded(c *render.Canvas) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if len(l.uploads) == 0 {
		return
	}
	for _, e := range slices.SortedFunc(maps.Keys(l.uploads), func(a, b *entry) int { return cmp.Compare(a.serial, b.serial) }) {
		c.Upload(e.value.(*render.Texture))
	}
	clear(l.uploads)
}
