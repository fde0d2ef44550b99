// Web measures what a frame costs the main thread of headless Chromium, in ccx and in PixiJS playing the same scene.
// It needs Chromium and npm. docs/performance.md explains the method.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"os/signal"
	"path/filepath"
	"regexp"
	"slices"
	"syscall"

	"github.com/ccx-go/engine/bench/internal/harness"
	"github.com/ccx-go/engine/bench/web/internal/flock"
	"github.com/ccx-go/engine/internal/tests/chromium"
)

type options struct {
	rounds           int
	browser, profile string
}

func main() {
	var opts options
	asJSON := flag.Bool("json", false, "print the results as JSON")
	pattern := flag.String("run", "", "measure only the rows whose `name/size` matches this regular expression")
	check := flag.Bool("check", false, "exit with 1 if a row misses its target")
	flag.IntVar(&opts.rounds, "rounds", 20, "interleaved rounds to take the median of")
	flag.StringVar(&opts.browser, "chromium", "chromium", "the browser's `program`")
	flag.StringVar(&opts.profile, "cpuprofile", "", "write a profile of ccx in the last row to `file`, for Chromium's DevTools")
	flag.Parse()
	opts.rounds = max(opts.rounds, 1)
	log.SetFlags(0)
	log.SetPrefix("bench/web: ")

	wanted, err := regexp.Compile(*pattern)
	if err != nil {
		log.Fatal("-run: ", err)
	}
	rows := slices.DeleteFunc(allRows(), func(r row) bool { return !wanted.MatchString(fmt.Sprintf("%s/%d", r.name, flock.Count)) })
	if len(rows) == 0 {
		log.Fatalf("no row matches %q", *pattern)
	}
	report := printResult
	if *asJSON {
		report = func(harness.Result) {}
	}
	results, err := run(rows, opts, report)
	if err == nil && *asJSON {
		err = json.NewEncoder(os.Stdout).Encode(results)
	}
	if err != nil {
		log.Fatal(err)
	}
	if *check && slices.ContainsFunc(results, func(r harness.Result) bool { return len(r.Misses) > 0 }) {
		os.Exit(1)
	}
}

func run(rows []row, opts options, report func(harness.Result)) (results []harness.Result, err error) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	dir, err := os.MkdirTemp("", "ccx-bench")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	site := filepath.Join(dir, "site")
	err = writeSite(ctx, site)
	if err != nil {
		return nil, err
	}
	server := httptest.NewServer(http.FileServerFS(os.DirFS(site))) // on loopback only
	defer server.Close()

	for _, r := range rows {
		// A browser for each row, so that no row inherits another's tabs.
		browser, err := chromium.Start(ctx, opts.browser, filepath.Join(dir, r.name))
		if err != nil {
			return nil, errors.Join(err, errors.New("-chromium names another browser"))
		}
		samples, err := measure(ctx, browser, server.URL, r, opts)
		browser.Close()
		if err != nil {
			return nil, fmt.Errorf("%s: %w", r.name, err)
		}
		judged := judge(r, samples)
		report(judged)
		results = append(results, judged)
	}
	return results, nil
}

func printResult(r harness.Result) {
	fmt.Printf("%-14s %6d %8.3f ms", r.Name, r.Size, r.Millis)
	for _, c := range r.Baselines {
		fmt.Printf("  %.2f x %s (%.3f ms", c.Ratio, c.Name, c.Millis)
		if c.Most > 0 {
			fmt.Printf(", mean %.2f x, at most %g", c.MeanRatio, c.Most)
		}
		fmt.Print(")")
	}
	fmt.Println()
	for _, miss := range r.Misses {
		fmt.Println("    MISS:", miss)
	}
}
