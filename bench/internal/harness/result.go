package harness

import (
	"fmt"
	"slices"
)

// Result is what was measured of a row. Times are medians, unless they say otherwise.
type Result struct {
	Name       string       `json:"name"`
	Size       int          `json:"size"`
	Millis     float64      `json:"cpuMillis"`
	MeanMillis float64      `json:"meanCpuMillis"`
	Baselines  []Comparison `json:"baselines"`
	Misses     []string     `json:"misses,omitempty"`
}

// MissIf notes a missed target.
func (r *Result) MissIf(missed bool, format string, args ...any) {
	if missed {
		r.Misses = append(r.Misses, fmt.Sprintf(format, args...))
	}
}

// Comparison is how the subject did against one baseline.
type Comparison struct {
	Name       string   `json:"name"`
	Millis     float64  `json:"cpuMillis"`
	WallMillis float64  `json:"wallMillis,omitempty"`
	Ratio      float64  `json:"ratio"`
	MeanRatio  float64  `json:"meanRatio"`
	Most       float64  `json:"atMost,omitempty"`
	BytesRatio float64  `json:"bytesRatio,omitempty"`
	Different  *float64 `json:"differentPixels,omitempty"`
}

// Timings are the milliseconds of a frame, one for each round.
type Timings []float64

// Median needs at least one timing.
func (t Timings) Median() float64 {
	sorted := slices.Sorted(slices.Values(t))
	return (sorted[(len(t)-1)/2] + sorted[len(t)/2]) / 2
}

// Mean needs at least one timing.
func (t Timings) Mean() float64 {
	sum := 0.0
	for _, each := range t {
		sum += each
	}
	return sum / float64(len(t))
}
