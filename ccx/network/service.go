package network

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"net/http"
	"slices"
	"sync"
	"time"

	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/schedule"
	"github.com/ccx-go/engine/internal/storage/gamedir"
)

// A Service does a game's networking. List a pointer to one in App.Services, and use it on the game's goroutine.
type Service struct {
	// Client sends the requests: set it for cookies, a proxy or your own certificates. If it is nil the Service makes one.
	// Its CheckRedirect can refuse a redirect or add headers to it, but cannot allow what [ErrUnsafeRedirect] describes.
	Client *http.Client
	// Parallel is how many requests, and how many downloads, may be under way at once; 6 if zero.
	Parallel int
	// Queue is how many more of each may wait their turn; 256 if zero. Further ones fail with [ErrQueueFull].
	Queue int

	session
}

// session is what lasts from Start to Stop.
type session struct {
	client              *http.Client
	jobs                []*job   // in the order in which they were asked for
	requests, downloads jobQueue // apart, so that long downloads cannot hold up a short request
	workers             *workers
	director            *ccx.Director
	made                map[string]int // jobs of each kind
}

// From returns the Service of a running node's game. It panics if App.Services lists none.
func From(n scene.Noder) *Service { return ccx.ServiceOf[*Service](n) }

// Start is called by the Director.
func (s *Service) Start(d *ccx.Director) error {
	if s.client != nil {
		panic("network: the Service is already running; give each Director its own")
	}
	s.client = s.Client
	if s.client == nil {
		s.client = &http.Client{}
		if t, ok := http.DefaultTransport.(*http.Transport); ok {
			s.client.Transport = t.Clone() // so that Stop can close its connections and nobody else's
		}
	}
	s.director, s.made = d, map[string]int{}
	// A window that has lost the focus has no ticks, but its posts run, and a queue of downloads should go on.
	s.workers = &workers{freed: func() { d.PostUnrecorded(s.advance) }}
	for _, q := range []*jobQueue{&s.requests, &s.downloads} {
		q.width, q.length = cmp.Or(max(0, s.Parallel), 6), cmp.Or(max(0, s.Queue), 256)
	}
	event.Observe(d.Events(), func(event.Tick) { s.tick() })
	return nil
}

// Stop is called by the Director. It cancels everything, and gives sockets a second to send their last messages.
func (s *Service) Stop() error {
	if s.client == nil {
		return nil
	}
	for _, j := range s.jobs {
		j.handle.Cancel()
	}
	workers, idle := s.workers, make(chan struct{})
	go func() {
		workers.Wait()
		close(idle)
	}()
	select {
	case <-idle:
	case <-time.After(time.Second):
	}
	if s.Client == nil {
		s.client.CloseIdleConnections()
	}
	s.session = session{}
	return nil
}

// Fetch sends a request and gives done the reply. For a status outside 200 to 299, done gets
// both the reply and a [*StatusError]. It may be nil. Once the handle is cancelled it is not called.
func (s *Service) Fetch(owner scene.Noder, r Request, done func(Response, error)) schedule.Handle {
	r.Body, r.Header = bytes.Clone(r.Body), r.Header.Clone()
	client, j := s.client, s.newJob(owner, "request", r.URL)
	j.secret, j.unheard = r.Secret || done == nil, done == nil
	j.work = func(ctx context.Context) error {
		reply, err := r.send(ctx, client)
		j.outcome = news{status: reply.Status, header: reply.Header, data: reply.Body}
		return err
	}
	j.hear = func(n news) {
		if done != nil {
			done(Response{Status: n.status, Header: n.header, Body: n.data}, n.err)
		}
	}
	s.requests.add(j, s.workers)
	return j.handle
}

// Download fetches a file, which appears at its path only when it is whole, and then calls done, which may be nil.
// A broken connection is picked up where it broke. After a failure, a cancellation or the end of the game,
// the same Download carries on from the bytes it has, if the server can. On the web it fails with [errors.ErrUnsupported].
func (s *Service) Download(owner scene.Noder, d Download, done func(error)) schedule.Handle {
	d.Header = d.Header.Clone()
	var (
		mu           sync.Mutex
		latest, told = [2]int64{0, -1}, [2]int64{0, -1}
	)
	client, j := s.client, s.newJob(owner, "download", d.URL)
	app := s.director.App()
	to, pathErr := newDestination(gamedir.Game{ID: cmp.Or(app.ID, app.Title), DataDir: app.DataDir, LocalDir: app.LocalDir}, d.Path)
	j.path = to.path
	j.hear = func(n news) {
		switch {
		case n.kind == progressed && d.OnProgress != nil:
			d.OnProgress(n.received, n.total)
		case n.kind == ended && done != nil:
			done(n.err)
		}
	}
	j.work = func(ctx context.Context) error {
		if pathErr != nil {
			return explain(ctx, d.URL, pathErr)
		}
		return d.run(ctx, to, client, func(received, total int64) {
			mu.Lock()
			defer mu.Unlock()
			latest = [2]int64{received, total}
		})
	}
	j.deliver = func() bool {
		mu.Lock()
		now := latest
		mu.Unlock()
		if now != told && d.OnProgress != nil {
			told = now
			j.tell(news{kind: progressed, received: now[0], total: now[1]})
		}
		return true
	}
	s.downloads.add(j, s.workers)
	return j.handle
}

func (s *Service) advance() {
	s.requests.advance(s.workers)
	s.downloads.advance(s.workers)
}

func (s *Service) tick() {
	s.advance()
	for _, j := range s.jobs { // a job that a callback starts is not among these
		j.poll()
	}
	s.jobs = slices.DeleteFunc(s.jobs, func(j *job) bool { return !j.handle.Active() })
}

// A jobQueue runs jobs in order, so many at a time.
type jobQueue struct {
	width, length   int
	active, waiting []*job
}

func (q *jobQueue) add(j *job, workers *workers) {
	if j.replayed {
		return
	}
	q.waiting = append(q.waiting, j)
	q.advance(workers)
	if len(q.waiting) > q.length {
		q.waiting = q.waiting[:q.length]
		j.finish(explain(j.ctx, j.address, fmt.Errorf("%w: %d are waiting", ErrQueueFull, q.length)))
	}
}

func (q *jobQueue) advance(workers *workers) {
	q.active = slices.DeleteFunc(q.active, func(j *job) bool { return j.ended.Load() })
	q.waiting = slices.DeleteFunc(q.waiting, func(j *job) bool {
		if !j.handle.Active() {
			return true
		}
		// Two downloads to one path take turns, even when the first is cancelled and only still closing its file.
		if len(q.active) == q.width || j.path != "" && slices.ContainsFunc(q.active, func(o *job) bool { return o.path == j.path }) {
			return false
		}
		q.active = append(q.active, j)
		j.start(workers)
		return true
	})
}
