package ccx

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"math"

	"github.com/ccx-go/engine/internal/replay"
)

const (
	// mostTicksUnwritten bounds what is kept in memory when ticks are very short.
	mostTicksUnwritten = 1000
	// bytesPerSecond is the size up to which a recording spends a second byte on each tick's checksum.
	bytesPerSecond = 300
)

// Record writes to w what [Director.Replay] needs to play this run again. It writes once in each second of play,
// on a panic, and in Close, which also reports if writing failed; w should not buffer. While recording, positions
// are rounded to a quarter of a pixel and tilt to 1/256 g. It panics after the first tick.
//
// Under [Run], the environment variable CCX_RECORD names a file to record to.
func (d *Director) Record(w io.Writer) {
	d.mustBeFresh("Record")
	d.recording = &recorder{d: d, file: replay.NewWriter(w, d.header()), answers: map[string]string{}, sumBytes: 2}
}

// Recording reports whether the run is being recorded.
func (d *Director) Recording() bool {
	_, ok := d.recording.(*recorder)
	return ok
}

type recorder struct {
	d         *Director
	file      *replay.Writer
	owned     io.Closer
	sum       checksum
	settings  replay.Settings // as a replay will have them
	dt        float64
	unwritten float64 // seconds
	allowed   int     // bytes, so far
	sumBytes  int
	answers   map[string]string
	redactor  redactor
	polled    bool // in this tick
	hasSecret bool
}

func (r *recorder) tick(dt float64, polled bool) error {
	if measured := polled && dt != 1/math.Round(1/dt); measured {
		dt = replay.Round(dt, replay.SecondGrain)
	}
	r.noteSettings()
	if dt != r.dt {
		r.dt = dt
		r.file.Add(replay.Event{Kind: replay.Length, Values: [3]float64{dt}})
	}
	r.file.Add(replay.Event{Kind: replay.Step})
	r.polled = polled
	err := r.d.tick(dt)
	if err != nil {
		return err
	}
	r.addHeldInput()
	r.settings = r.d.settings()
	sum := r.sum.take(r.d)
	r.unwritten += max(dt, 1.0/mostTicksUnwritten)
	if r.unwritten > 1-1e-9 || r.allowed == 0 {
		r.file.Add(replay.Event{Kind: replay.Check, Sum: r.sum.chain})
		defer r.endSecond()
	}
	r.file.Add(replay.Event{Kind: replay.Done, Number: r.sumBytes, Sum: sum})
	return nil
}

// endSecond writes, and decides what the next second can afford. The first tick, in which most saves are read, is free.
func (r *recorder) endSecond() {
	r.flush()
	r.unwritten, r.allowed = 0, cmp.Or(r.allowed, r.file.Size())+bytesPerSecond
	r.sumBytes = 2
	if r.file.Size() > r.allowed {
		r.sumBytes = 1
	}
}

// flush lets the game go on when writing fails. The error stays for close.
func (r *recorder) flush() { _ = r.file.Flush() }

func (r *recorder) noteSettings() {
	if now := r.d.settings(); now != r.settings {
		r.settings = now
		r.file.Add(replay.Event{Kind: replay.Set, Settings: now})
	}
}

func (r *recorder) runPosts() {
	r.d.inbox.run(func(p *post) {
		if !p.unrecorded {
			from := p.origin()
			r.file.Add(replay.Event{Kind: replay.Post, Name: from.name, Number: from.number})
		}
		p.run()
		r.d.CallbackReturned()
		r.noteSettings()
	})
}

func (r *recorder) passInput(in *inputState) {
	if in.mustReset {
		r.file.Add(replay.Event{Kind: replay.Mute})
	}
	for i := range in.pending {
		at := &in.pending[i].Position
		at.X, at.Y = replay.Round(at.X, replay.PixelGrain), replay.Round(at.Y, replay.PixelGrain)
	}
	_, fromDevices := in.source.(*imeInput)
	r.redactor.hold(in.pending, r.d.textFocus, fromDevices && r.polled)
}

func (r *recorder) addHeldInput() {
	for _, input := range r.redactor.release() {
		r.file.Add(replay.Event{Kind: replay.Input, Input: input})
	}
}

func (r *recorder) admit(e replay.Event) bool {
	r.noteSettings()
	r.file.Add(e)
	if e.Kind != replay.Tilt { // the process may be killed next
		r.flush()
	}
	return true
}

func (r *recorder) ask(question string, live func() string) string {
	answer := live()
	if known, ok := r.answers[question]; !ok || known != answer {
		r.answers[question] = answer
		r.file.Add(replay.Event{Kind: replay.Answer, Name: question, Text: answer})
	}
	return answer
}

func (r *recorder) addResult(series string, result []byte) {
	r.file.Add(replay.Event{Kind: replay.Result, Name: series, Text: string(result)})
}

func (r *recorder) close() error {
	err := r.file.Flush()
	if r.owned != nil {
		err = errors.Join(err, r.owned.Close())
	}
	if err != nil {
		return fmt.Errorf("ccx: the recording is not whole: %w", err)
	}
	return nil
}
