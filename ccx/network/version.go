package network

import (
	"crypto/sha256"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"
)

// A version is what a reply tells of the file that its bytes belong to. Any of it may be unknown.
type version struct {
	// Validator is the ETag or the date, if either stands for these bytes and no others (RFC 9110, section 8.8).
	Validator string   `json:"validator"`
	ETag      string   `json:"etag"`
	Modified  string   `json:"modified"`
	Resource  string   `json:"resource"` // a digest of the address that answered, as a validator means nothing elsewhere
	Codings   []string `json:"codings"`
	Total     int64    `json:"total"` // as sent, or -1
}

func versionOf(res *http.Response, total int64) version {
	h := res.Header
	v := version{ETag: h.Get("ETag"), Modified: h.Get("Last-Modified"), Codings: codingsOf(h), Total: total}
	if res.Request != nil {
		v.Resource = digestOf(res.Request.URL.Host + res.Request.URL.RequestURI())
	}
	sent, _ := http.ParseTime(h.Get("Date"))
	// The forms that a server chooses among, such as languages, can share a date.
	varies := slices.ContainsFunc(listHeader(h, "Vary"), func(name string) bool { return name != "accept-encoding" && name != "origin" })
	switch {
	case res.Uncompressed: // ranges would count other bytes than these
	case v.ETag != "":
		v.Validator = strongTag(v.ETag)
	case !varies:
		v.Validator = strongDate(v.Modified, sent)
	}
	return v
}

func strongTag(tag string) string {
	if strings.HasPrefix(strings.ToUpper(tag), "W/") {
		return ""
	}
	return tag
}

// strongDate returns the date if no other version of the file can bear it, or else nothing.
func strongDate(date string, sent time.Time) string {
	modified, err := http.ParseTime(date)
	// A file may change twice within its date's second, and the two times may come from two clocks.
	recent := sent.Sub(modified) < time.Minute
	// Reproducible builds give every version one date, in 1970, 1980 or 1985.
	fixed := modified.Year() < 1990
	if err != nil || recent || fixed {
		return ""
	}
	return date
}

// conflicts reports whether a reply shows itself to be of another version.
func (v version) conflicts(reply version) bool {
	bothSized := v.Total >= 0 && reply.Total >= 0
	// A range may leave the codings out, but only its total then shows that it has them.
	omitsCodings := len(reply.Codings) == 0 && bothSized
	switch {
	case bothSized && v.Total != reply.Total, !omitsCodings && !slices.Equal(v.Codings, reply.Codings):
		return true
	case v.ETag != "" && reply.ETag != "":
		return v.ETag != reply.ETag
	}
	return v.Modified != "" && reply.Modified != "" && v.Modified != reply.Modified
}

func digestOf(text string) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(text))) }

// listHeader returns the items of a header that is a list of words, in lower case.
func listHeader(h http.Header, name string) []string {
	list := strings.ToLower(strings.Join(h.Values(name), ","))
	return strings.FieldsFunc(list, func(r rune) bool { return r == ',' || r == ' ' || r == '\t' })
}
