// Package callqueue holds a shell's named calls until the game has heard them, if need be from one process to the next.
//
// Each call is a file of its own, named for its place in the order, so that adding or removing one leaves the others alone.
package callqueue

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/ccx-go/engine/internal/storage/atomicfile"
)

const (
	version = 1
	// MaxWritten is the most calls that are kept on disk.
	MaxWritten = 1000
)

// A Call is one that the game has yet to hear.
type Call struct {
	Name, Arg string
	// Early says that the call came before the game's launch, to this process or an earlier one.
	Early bool

	file string // or "" until it is written
}

// stored is a call's file. Its names never change.
type stored struct {
	Version int    `json:"version"`
	Name    string `json:"name"`
	Arg     string `json:"arg"`
}

// A Queue holds calls in the order in which they came. The zero value is ready to use, and writes nothing until Open.
// Its methods are safe from any goroutine.
type Queue struct {
	mu      sync.Mutex
	dir     string
	calls   []*Call
	last    uint64 // the highest number that a file has had
	written int
}

// Open chooses the folder, and puts the calls that an earlier process left there at the head of the queue.
// The error is of those that cannot be read, which stay where they are.
func (q *Queue) Open(dir string) error {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.dir = dir
	entries, errs := os.ReadDir(dir)
	if errors.Is(errs, fs.ErrNotExist) {
		return nil
	}
	var inherited []*Call
	for _, entry := range entries {
		number, err := strconv.ParseUint(strings.TrimSuffix(entry.Name(), ".json"), 10, 63)
		if err != nil {
			continue // a write that was cut short
		}
		q.last = max(q.last, number)
		call, err := read(filepath.Join(dir, entry.Name()))
		if err != nil {
			errs = errors.Join(errs, err)
			continue
		}
		inherited = append(inherited, call)
	}
	q.calls, q.written = append(inherited, q.calls...), len(inherited)
	return errs
}

func read(path string) (*Call, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	var s stored
	err = json.Unmarshal(data, &s)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	if s.Version != version {
		return nil, fmt.Errorf("%s: it is of version %d, and this game reads %d", path, s.Version, version)
	}
	return &Call{Name: s.Name, Arg: s.Arg, Early: true, file: path}, nil
}

// Add puts a call at the end of the queue, in memory.
func (q *Queue) Add(call Call) *Call {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.calls = append(q.calls, &call)
	return &call
}

// All returns the calls, oldest first.
func (q *Queue) All() []*Call {
	q.mu.Lock()
	defer q.mu.Unlock()
	return slices.Clone(q.calls)
}

// Has reports whether a call is still in the queue.
func (q *Queue) Has(call *Call) bool {
	q.mu.Lock()
	defer q.mu.Unlock()
	return slices.Contains(q.calls, call)
}

// IsWritten reports whether a call is on disk.
func (q *Queue) IsWritten(call *Call) bool {
	q.mu.Lock()
	defer q.mu.Unlock()
	return call.file != ""
}

// Write returns when every call is on disk.
func (q *Queue) Write() error {
	q.mu.Lock()
	defer q.mu.Unlock()
	for _, call := range q.calls {
		if call.file != "" || q.dir == "" {
			continue
		}
		if q.written >= MaxWritten {
			return fmt.Errorf("%s: the call %q is not kept, since %d are already waiting", q.dir, call.Name, q.written)
		}
		data, _ := json.Marshal(stored{version, call.Name, call.Arg}) // nothing in it can fail
		path := filepath.Join(q.dir, fmt.Sprintf("%019d.json", q.last+1))
		err := atomicfile.Write(path, data)
		if err != nil {
			return err
		}
		call.file = path
		q.last++
		q.written++
	}
	return nil
}

// Postpone takes a call out of the queue, and leaves its file for the next process.
func (q *Queue) Postpone(call *Call) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.takeOut(call)
}

// Remove takes a call out of the queue and off the disk.
func (q *Queue) Remove(call *Call) error {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.takeOut(call)
	path := call.file
	if path == "" {
		return nil
	}
	call.file = ""
	q.written--
	return os.Remove(path)
}

func (q *Queue) takeOut(call *Call) {
	q.calls = slices.DeleteFunc(q.calls, func(c *Call) bool { return c == call })
}
