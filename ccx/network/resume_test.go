package network_test

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"compress/zlib"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/ccx-go/engine/ccx/network"
)

const (
	cutAt   = 50_000
	oldDate = "Tue, 03 Mar 2020 10:00:00 GMT"
	newDate = "Wed, 04 Mar 2020 10:00:00 GMT"
)

// A site serves one file, with the habits of some real server.
type site struct {
	data           []byte
	etag, date     string
	header         map[string]string // on every reply
	ignoresIfRange bool
	ignoresRange   bool
	bareRanges     bool   // a range has no ETag, date or other header of the file's
	unsized        bool   // no reply tells the file's size
	early, most    int    // a range starts so much sooner than asked, and is at most so long
	unit           string // "bytes" if empty
	status         int    // of a range; 206 if zero
	cutsWhole      bool   // a reply with the whole file breaks off
}

// from returns the first byte that r asks for, or 0 if it is to get the whole file.
func (s site) from(r *http.Request) int {
	condition := r.Header.Get("If-Range")
	if s.ignoresRange || !s.ignoresIfRange && condition != "" && condition != s.etag && condition != s.date {
		return 0
	}
	first, _ := strconv.Atoi(strings.Trim(r.Header.Get("Range"), "bytes=-"))
	return first
}

func (s site) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	first, h, total := s.from(r), w.Header(), strconv.Itoa(len(s.data))
	if first >= len(s.data) {
		if !s.unsized {
			h.Set("Content-Range", "bytes */"+total)
		}
		w.WriteHeader(http.StatusRequestedRangeNotSatisfiable)
		return
	}
	if first == 0 || !s.bareRanges {
		h["Etag"], h["Last-Modified"] = strings.Fields(s.etag), []string{s.date}
		for name, value := range s.header {
			h.Set(name, value)
		}
	}
	if s.unsized {
		total = "*"
	}
	if first > 0 {
		first = max(0, first-s.early)
		end := min(len(s.data), first+cmp.Or(s.most, len(s.data)))
		h.Set("Content-Range", fmt.Sprintf("%s %d-%d/%s", cmp.Or(s.unit, "bytes"), first, end-1, total))
		w.WriteHeader(cmp.Or(s.status, http.StatusPartialContent))
		flush(w, s.data[first:end])
		return
	}
	if !s.unsized {
		h.Set("Content-Length", total)
	}
	if s.cutsWhole {
		w = &faulty{w, cutAt, func() {}}
	}
	_, _ = w.Write(s.data)
}

// breakingOnce breaks off the first reply, and leaves the others to later.
func breakingOnce(first site, later http.Handler) http.HandlerFunc {
	var broken atomic.Bool
	first.cutsWhole = true
	return func(w http.ResponseWriter, r *http.Request) {
		if broken.Swap(true) {
			later.ServeHTTP(w, r)
		} else {
			first.ServeHTTP(w, r)
		}
	}
}

func (g *game) expectDownload(t *testing.T, d network.Download, want []byte) {
	t.Helper()
	d.URL, d.Path = g.url, cmp.Or(d.Path, filepath.Join(t.TempDir(), "f"))
	if err := g.download(d); err != nil {
		t.Error(err)
	}
	expectOnly(t, d.Path, want)
}

func sum(data []byte) string { return fmt.Sprintf("%x", sha256.Sum256(data)) }

func compressed[W io.WriteCloser](newWriter func(io.Writer) W, data []byte) []byte {
	var b bytes.Buffer
	z := newWriter(&b)
	_, _ = z.Write(data)
	_ = z.Close()
	return b.Bytes()
}

func coded(coding string) map[string]string { return map[string]string{"Content-Encoding": coding} }

// These servers never send the whole file in one reply, so only resuming can bring it.
func TestEveryLegalWayToSendARangeIsResumed(t *testing.T) {
	zipped := compressed(gzip.NewWriter, content(1))
	for name, s := range map[string]site{
		"a date":                   {date: oldDate},
		"a date, left out":         {date: oldDate, bareRanges: true},
		"a tag, left out":          {etag: `"1"`, date: oldDate, bareRanges: true},
		"If-Range ignored":         {etag: `"1"`, ignoresIfRange: true},
		"an earlier start":         {etag: `"1"`, early: 1234},
		"from the first byte":      {etag: `"1"`, early: size},
		"150 short ranges":         {etag: `"1"`, most: 1000},
		"no total":                 {etag: `"1"`, unsized: true},
		"no total and short":       {etag: `"1"`, unsized: true, most: 40_000, ignoresIfRange: true},
		"the unit in capitals":     {etag: `"1"`, unit: "Bytes"},
		"a range under status 200": {etag: `"1"`, status: http.StatusOK},
		"gzip":                     {etag: `"1"`, data: zipped, header: coded("gzip")},
		"gzip, left out":           {etag: `"1"`, data: zipped, header: coded("gzip"), bareRanges: true},
	} {
		t.Run(name, func(t *testing.T) {
			if s.data == nil {
				s.data = content(1)
			}
			s.cutsWhole = true
			start(t, s.ServeHTTP).expectDownload(t, network.Download{}, content(1))
		})
	}
}

func TestTwoVersionsAreNeverJoined(t *testing.T) {
	const sent, fixed = "Tue, 03 Mar 2020 10:00:01 GMT", "Tue, 01 Jan 1980 00:00:01 GMT"
	justWritten, byLanguage := map[string]string{"Date": sent}, map[string]string{"Vary": "Accept-Language"}
	for name, c := range map[string]struct{ before, after site }{
		"weak tags and one date":       {site{etag: `W/"1"`, date: oldDate}, site{etag: `W/"2"`, date: oldDate}},
		"one weak tag":                 {site{etag: `W/"1"`, date: oldDate}, site{etag: `W/"1"`, date: oldDate}},
		"one weak tag in small":        {site{etag: `w/"1"`}, site{etag: `w/"1"`}},
		"a tag that turns weak":        {site{etag: `"1"`}, site{etag: `W/"1"`, ignoresIfRange: true}},
		"a tag that appears":           {site{date: oldDate}, site{etag: `W/"2"`, date: oldDate}},
		"a date of a moment ago":       {site{date: oldDate, header: justWritten}, site{date: oldDate}},
		"a date that a build fixed":    {site{date: fixed}, site{date: fixed}},
		"a date that languages share":  {site{date: oldDate, header: byLanguage}, site{date: oldDate}},
		"a new date, If-Range ignored": {site{date: oldDate}, site{date: newDate, ignoresIfRange: true}},
		"no date, If-Range ignored":    {site{date: oldDate}, site{date: newDate, ignoresIfRange: true, bareRanges: true}},
		"no tag, If-Range ignored":     {site{etag: `"1"`}, site{etag: `"2"`, ignoresIfRange: true, bareRanges: true}},
		"one date and a new length":    {site{date: oldDate}, site{date: oldDate, data: content(2)[:size-1]}},
		"as long as the part":          {site{etag: `"1"`, unsized: true}, site{etag: `"2"`, ignoresIfRange: true, data: content(2)[:cutAt]}},
		"gzip and then plain":          {site{etag: `"1"`, unsized: true, header: coded("gzip")}, site{etag: `"1"`}},
		"no validator":                 {site{}, site{}},
	} {
		t.Run(name, func(t *testing.T) {
			c.before.data = content(1)
			if c.after.data == nil {
				c.after.data = content(2)
			}
			start(t, breakingOnce(c.before, c.after)).expectDownload(t, network.Download{}, c.after.data)
		})
	}
}

func TestAValidatorHoldsOnlyWhereItCameFrom(t *testing.T) {
	var requests atomic.Int32
	g := start(t, func(w http.ResponseWriter, r *http.Request) {
		switch r.URL.Path {
		case "/":
			http.Redirect(w, r, fmt.Sprint("/v", min(2, requests.Add(1))), http.StatusFound)
		case "/v1":
			site{data: content(1), etag: `"1"`, cutsWhole: true}.ServeHTTP(w, r)
		default:
			site{data: content(2), etag: `"1"`}.ServeHTTP(w, r)
		}
	})
	g.expectDownload(t, network.Download{}, content(2))
}

func TestADigestLetsAnyFileResumeAndCatchesAChange(t *testing.T) {
	d := network.Download{SHA256: sum(content(2))}
	start(t, site{data: content(2), cutsWhole: true}.ServeHTTP).expectDownload(t, d, content(2))
	start(t, breakingOnce(site{data: content(1)}, site{data: content(2)})).expectDownload(t, d, content(2))
}

func TestARangeThatWasNotAskedForIsUsedOnlyFromTheFirstByte(t *testing.T) {
	for early, right := range map[int]bool{size: true, 0: false} {
		g := start(t, func(w http.ResponseWriter, r *http.Request) {
			if r.Header.Get("Range") != "" {
				site{data: content(1), etag: `"1"`}.ServeHTTP(w, r)
				return
			}
			r.Header.Set("Range", "bytes=10-")
			site{data: content(1), etag: `"1"`, early: early, most: cutAt}.ServeHTTP(w, r)
		})
		path := filepath.Join(t.TempDir(), "f")
		err := g.download(network.Download{URL: g.url, Path: path})
		if got, _ := os.ReadFile(path); (err == nil) != right || bytes.Equal(got, content(1)) != right {
			t.Errorf("%d bytes, %v", len(got), err)
		}
	}
}

func TestAMalformedRangeIsNotUsed(t *testing.T) {
	whole := site{data: content(1), etag: `"1"`}
	for name, c := range map[string]struct {
		status       int
		contentRange string
		length       int
	}{
		"multipart":            {206, "", size - cutAt},
		"a gap":                {206, "bytes 60000-199999/200000", 140_000},
		"backwards":            {206, "bytes 50000-40000/200000", 0},
		"past its total":       {206, "bytes 50000-200000/200000", 150_001},
		"past the first total": {206, "bytes 50000-200000/*", 150_001},
		"another unit":         {206, "items 50000-199999/200000", size - cutAt},
		"more than it says":    {206, "bytes 50000-199999/200000", size},
		"nothing new":          {206, "bytes 0-49999/200000", cutAt},
		"unmarked":             {200, "", size - cutAt},
		"refused with no size": {416, "", 0},
		"a failed condition":   {412, "", 0},
	} {
		t.Run(name, func(t *testing.T) {
			g := start(t, breakingOnce(whole, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
				if r.Header.Get("Range") == "" {
					whole.ServeHTTP(w, r)
					return
				}
				w.Header().Set("ETag", whole.etag)
				w.Header().Set("Content-Range", c.contentRange)
				if c.length != size {
					w.Header().Set("Content-Length", strconv.Itoa(c.length))
				}
				w.WriteHeader(c.status)
				flush(w, make([]byte, c.length))
			})))
			g.expectDownload(t, network.Download{}, content(1))
		})
	}
}

func TestADownloadThatGetsNowhereEnds(t *testing.T) {
	for name, s := range map[string]site{
		"ranges ignored":  {etag: `"1"`, ignoresRange: true},
		"no validator":    {},
		"the same range":  {etag: `"1"`, early: size, most: 1000},
		"unproven ranges": {etag: `"1"`, ignoresIfRange: true, bareRanges: true},
	} {
		var requests atomic.Int32
		s.data, s.cutsWhole = content(1), true
		g := start(t, func(w http.ResponseWriter, r *http.Request) {
			requests.Add(1)
			s.ServeHTTP(w, r)
		})
		err := g.download(network.Download{URL: g.url, Path: filepath.Join(t.TempDir(), "f")})
		if err == nil || !strings.Contains(err.Error(), "gave up after 4 starts: ") || requests.Load() > 10 {
			t.Errorf("%s: %v after %d requests", name, err, requests.Load())
		}
	}
}

func TestAReplyThatOnlyClosingEndsIsCheckedForMore(t *testing.T) {
	closing := func(data []byte) http.HandlerFunc {
		return func(w http.ResponseWriter, _ *http.Request) {
			conn, _, _ := w.(http.Hijacker).Hijack()
			fmt.Fprintf(conn, "HTTP/1.0 200 OK\r\nETag: \"1\"\r\n\r\n%s", data)
			_ = conn.Close()
		}
	}
	for _, first := range []int{cutAt, size} {
		for _, later := range []http.Handler{site{data: content(1), etag: `"1"`}, closing(content(1))} {
			var asked atomic.Bool
			g := start(t, func(w http.ResponseWriter, r *http.Request) {
				if asked.Swap(true) {
					later.ServeHTTP(w, r)
				} else {
					closing(content(1)[:first])(w, r)
				}
			})
			g.expectDownload(t, network.Download{}, content(1))
		}
	}
}

func TestContentCodingsAreUndone(t *testing.T) {
	plain := content(1)
	zipped := compressed(gzip.NewWriter, plain)
	for coding, data := range map[string][]byte{
		"gzip": zipped, "X-GZIP": zipped, "deflate": compressed(zlib.NewWriter, plain),
		"gzip, deflate": compressed(zlib.NewWriter, zipped), "identity": plain, "UTF-8": plain,
	} {
		g := start(t, site{data: data, header: coded(coding)}.ServeHTTP)
		g.expectDownload(t, network.Download{}, plain)
		g.expectDownload(t, network.Download{SHA256: sum(plain)}, plain)
		g.expectDownload(t, network.Download{SHA256: sum(data)}, data)
		if r, err := g.fetch(network.Request{URL: g.url}); err != nil || !bytes.Equal(r.Body, plain) {
			t.Errorf("%s: Fetch gives %d bytes, %v", coding, len(r.Body), err)
		}
		asSent := network.Request{URL: g.url, Header: http.Header{"accept-encoding": {coding}}}
		if r, err := g.fetch(asSent); err != nil || !bytes.Equal(r.Body, data) {
			t.Errorf("%s: Fetch, asking for it, gives %d bytes, %v", coding, len(r.Body), err)
		}
	}
}

func TestACodingThatCannotBeUndoneIsAnError(t *testing.T) {
	zipped := compressed(gzip.NewWriter, content(1))
	for want, s := range map[string]site{
		`Content-Encoding is "br"`: {data: zipped, header: coded("br")},
		"invalid header":           {data: content(1), header: coded("gzip")},
		"unexpected EOF":           {data: zipped[:size/2], header: coded("gzip")},
		"size limit":               {data: compressed(gzip.NewWriter, make([]byte, 10*size)), header: coded("x-gzip")},
	} {
		s.etag = `"1"`
		g, dir := start(t, s.ServeHTTP), t.TempDir()
		_, fetchErr := g.fetch(network.Request{URL: g.url, MaxBytes: 2 * size})
		for _, err := range []error{fetchErr, g.download(network.Download{URL: g.url, Path: filepath.Join(dir, "f"), MaxBytes: 2 * size})} {
			if err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%v, want %q", err, want)
			}
		}
		if files, _ := os.ReadDir(dir); len(files) > 0 {
			t.Errorf("%s: %v is left", want, files)
		}
	}
}

func TestAPartialDownloadOfVersion1Opens(t *testing.T) {
	zipped := compressed(gzip.NewWriter, content(1))
	justNow := time.Now().UTC().Format(http.TimeFormat)
	for name, c := range map[string]struct {
		validator, digest string
		part              []byte
		serve             site
	}{
		"resumes by its tag":    {`"1"`, "", content(1)[:cutAt], site{etag: `"1"`, cutsWhole: true}},
		"resumes by its date":   {oldDate, "", content(1)[:cutAt], site{date: oldDate, cutsWhole: true}},
		"resumes by its digest": {oldDate, sum(content(1)), content(1)[:cutAt], site{etag: `W/"1"`, date: oldDate, cutsWhole: true}},
		"is already whole":      {`"1"`, "", content(1), site{etag: `"1"`, cutsWhole: true}},
		"has changed":           {`"0"`, "", content(2)[:cutAt], site{etag: `"1"`}},
		"had a weak tag":        {oldDate, "", content(2)[:cutAt], site{etag: `W/"1"`, date: oldDate}},
		"had a recent date":     {justNow, "", content(2)[:cutAt], site{date: justNow}},
		"was sent as gzip":      {`"1"`, "", zipped[:cutAt], site{data: zipped, etag: `"1"`, header: coded("gzip"), bareRanges: true}},
	} {
		t.Run(name, func(t *testing.T) {
			if c.serve.data == nil {
				c.serve.data = content(1)
			}
			g, path := start(t, c.serve.ServeHTTP), filepath.Join(t.TempDir(), "f")
			note := fmt.Appendf(nil, `{"version":1,"source":%q,"validator":%q}`, cmp.Or(c.digest, sum([]byte(g.url))), c.validator)
			if err := errors.Join(os.WriteFile(path+".part", c.part, 0o600), os.WriteFile(path+".part.json", note, 0o600)); err != nil {
				t.Fatal(err)
			}
			g.expectDownload(t, network.Download{Path: path, SHA256: c.digest}, content(1))
		})
	}
}

func TestALaterDownloadKnowsWhatTheFirstReplySaid(t *testing.T) {
	zipped := site{data: compressed(gzip.NewWriter, content(1)), date: oldDate, header: coded("gzip"), bareRanges: true, cutsWhole: true}
	longer := site{data: content(1), date: oldDate}
	for _, c := range []struct{ before, after site }{{zipped, zipped}, {site{data: content(2)[:size/2], date: oldDate}, longer}} {
		var down atomic.Bool
		down.Store(true)
		g := start(t, breakingOnce(c.before, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if down.Load() {
				w.WriteHeader(http.StatusServiceUnavailable)
			} else {
				c.after.ServeHTTP(w, r)
			}
		})))
		d := network.Download{URL: g.url, Path: filepath.Join(t.TempDir(), "f")}
		if _, ok := errors.AsType[*network.StatusError](g.download(d)); !ok {
			t.Error("the first download did not meet the outage")
		}
		down.Store(false)
		g.expectDownload(t, d, content(1))
	}
}
