package network

import (
	"context"
	"fmt"
	"net/http"
	"sync"
	"sync/atomic"

	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/schedule"
)

// A job is work on another goroutine whose results the game's goroutine collects, while the job's handle runs.
type job struct {
	handle  schedule.Handle
	ctx     context.Context // ends with the handle
	address string
	path    string // the file that it writes

	director *ccx.Director
	series   string // its name in a recording, which says nothing of what it sends
	secret   bool
	unheard  bool // the game does not get the reply
	replayed bool // it does no work, and hears from a recording

	work func(context.Context) error
	// deliver tells what has come in so far, and reports whether that was everything.
	deliver func() bool
	// hear calls the game.
	hear func(news)

	outcome news
	ended   atomic.Bool // publishes outcome
}

// news is something that the game hears of a job.
type news struct {
	kind            newsKind
	data            []byte
	binary          bool
	status          int
	header          http.Header
	received, total int64
	err             error
}

type newsKind string

const (
	opened     newsKind = "opened"
	messaged   newsKind = "message"
	progressed newsKind = "progress"
	ended      newsKind = "ended"
)

func (s *Service) newJob(owner scene.Noder, kind, address string) *job {
	if s.client == nil {
		panic("network: the Service is not running; list it in App.Services")
	}
	s.made[kind]++
	ctx, cancel := context.WithCancel(context.Background())
	j := &job{ctx: ctx, address: address, director: s.director, series: fmt.Sprint(kind, " ", s.made[kind]), replayed: s.director.Outside().Isolated()}
	hooks := schedule.Hooks{End: cancel}
	if owner != nil {
		j.handle = owner.AsNode().Attach(hooks)
	} else {
		j.handle = schedule.NewHandle(hooks)
	}
	s.jobs = append(s.jobs, j)
	return j
}

func (j *job) start(w *workers) {
	endWork := j.director.Outside().BeginWork()
	w.Go(func() {
		defer endWork()
		j.finish(j.work(j.ctx))
		w.freed()
	})
}

// workers are the goroutines of a Service's jobs.
type workers struct {
	sync.WaitGroup
	freed func() // called by each as it ends
}

func (j *job) finish(err error) {
	j.outcome.kind, j.outcome.err = ended, err
	j.ended.Store(true)
}

func (j *job) poll() {
	if j.replayed {
		j.replay()
		return
	}
	ended := j.ended.Load() // before delivering, so that nothing can arrive between the two unseen
	if !j.handle.Running() || j.deliver != nil && !j.deliver() {
		return
	}
	if ended && j.handle.Running() {
		j.tell(j.outcome)
	}
}

// tell records first, since the game may change what it is given, or panic.
func (j *job) tell(n news) {
	if j.director.Recording() {
		j.director.Outside().RecordResult(j.series, j.record(n))
	}
	if j.secret && !j.unheard || j.path != "" {
		j.director.Outside().NoteSecret()
	}
	if n.kind == ended {
		j.handle.Cancel()
	}
	j.hear(n)
	j.director.CallbackReturned()
}
