package ui

import (
	"log"
	"os"
	"strings"
	"sync"
	"testing"
)

func TestAPercentageIsClampedAndLoggedOnce(t *testing.T) {
	var logged strings.Builder
	log.SetOutput(&logged)
	defer log.SetOutput(os.Stderr)
	percentWarning = sync.Once{}
	if share(1.3); logged.Len() > 0 {
		t.Errorf("an overshoot logged %s", &logged)
	}
	if share(50) != 1 || share(60) != 1 || strings.Count(logged.String(), "divide by 100") != 1 {
		t.Errorf("logged %q", &logged)
	}
}
