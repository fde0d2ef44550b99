package main

import (
	"maps"
	"runtime"
	"slices"
	"strings"
)

// Go counts allocations for the whole process, so the heap profile has to tell whose they were.

// allocationSites counts profiled allocations by the innermost function of this module that led to them.
type allocationSites map[string]int64

// foreignSite stands for other goroutines than ours, and for two things that are allocated once, at a random moment:
// the runtime's cache for a type assertion, and a further queue of commands when Ebitengine's render thread lags.
const (
	foreignSite = ""
	ebitenQueue = "/graphicscommand.(*commandQueue"
)

// mostProfiled ends the profiling, which is slow, of a subject that plainly allocates.
const mostProfiled = 200

func profiledAllocations() allocationSites {
	runtime.GC() // the profile is as of the last collection
	count, _ := runtime.MemProfile(nil, true)
	records := make([]runtime.MemProfileRecord, count)
	runtime.MemProfile(records, true)
	sites := allocationSites{}
	for _, r := range records {
		if site, measured := siteOf(r.Stack()); measured {
			sites[site] += r.AllocObjects
		}
	}
	return sites
}

// siteOf reports false for an allocation outside the subject's measured frames.
// After profiling stops, the runtime samples one more on each processor, which may be in a later row's warm-up.
func siteOf(stack []uintptr) (site string, measured bool) {
	frames := runtime.CallersFrames(stack)
	for more := true; more; {
		var frame runtime.Frame
		frame, more = frames.Next()
		switch name := frame.Function; {
		case name == "runtime.buildTypeAssertCache", name == "runtime.buildInterfaceSwitchCache", strings.Contains(name, ebitenQueue):
			return foreignSite, true
		case name == "main.profileFrame":
			return site, true
		case name == "main.(*runner).Draw":
			return site, false
		case site == foreignSite && (strings.HasPrefix(name, "main.") || strings.HasPrefix(name, "github.com/ccx-go/engine/")):
			site = name
		}
	}
	return site, true
}

// share divides the allocations that were counted since an earlier profile, and says where ours were made.
// Those that the profile missed are ours.
func (s allocationSites) share(counted int64, before allocationSites) (own, foreign int64, sites []string) {
	for _, site := range slices.Sorted(maps.Keys(s)) {
		if site != foreignSite && s[site] > before[site] {
			own, sites = own+s[site]-before[site], append(sites, site)
		}
	}
	own = max(own, counted-(s[foreignSite]-before[foreignSite]))
	return own, counted - own, sites
}
