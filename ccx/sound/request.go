package sound

import (
	"log"

	"github.com/ccx-go/engine/ccx/event"
)

// playRequested logs a file that fails only once, since a timeline asks for it in every lap.
func (s *Service) playRequested(r event.SoundRequest) {
	_, err := s.Play(r.File, Options{Volume: r.Volume, Pitch: r.Pitch, Pan: r.Pan})
	if err == nil || s.failedRequests[r.File] {
		return
	}
	if s.failedRequests == nil {
		s.failedRequests = map[string]bool{}
	}
	s.failedRequests[r.File] = true
	log.Printf("sound: %v", err)
}
