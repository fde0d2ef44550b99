package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func read(t *testing.T, name string) string {
	t.Helper()
	text, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestTheGuideIsTrueToTheSource(t *testing.T) {
	names, _ := filepath.Glob("*.go")
	source := ""
	for _, name := range names {
		if !strings.HasSuffix(name, "_test.go") {
			source += read(t, name)
		}
	}
	if lines := strings.Count(source, "\n"); lines >= 400 {
		t.Errorf("the game has %d lines, and the guide says under 400", lines)
	}
	quoted := regexp.MustCompile(`(?ms)^(func|type|const) .*?^[})]$`).FindAllString(read(t, "../../docs/platformer.md"), -1)
	if len(quoted) == 0 {
		t.Error("the guide quotes nothing")
	}
	for _, declaration := range quoted {
		if !strings.Contains(source, declaration) {
			t.Errorf("the guide has this, and the game does not:\n%s", declaration)
		}
	}
}
