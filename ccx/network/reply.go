package network

import (
	"fmt"
	"net/http"
	"regexp"
	"strconv"
)

// This file decides what a reply means for a transfer, by RFC 9110, sections 14 and 15.3.7.

// A span is the place of a reply's body in the file.
type span struct {
	first, end int64 // end is past the last byte, or -1 if unknown
	partial    bool  // the file may go on after it
}

// The digits are bounded so that every number fits an int64.
var (
	contentRange     = regexp.MustCompile(`(?i)^bytes[ =]+(\d{1,18})-(\d{1,18})/(\d{1,18}|\*)$`)
	unsatisfiedRange = regexp.MustCompile(`(?i)^bytes[ =]+\*/(\d{1,18})$`)
)

// parseContentRange returns the span that a Content-Range names, and the size of the file, or -1.
func parseContentRange(text string) (s span, total int64, ok bool) {
	m := contentRange.FindStringSubmatch(text)
	if m == nil {
		return span{}, -1, false
	}
	s, total = span{first: parseSize(m[1]), end: parseSize(m[2]) + 1, partial: true}, parseSize(m[3])
	return s, total, s.first < s.end && (total < 0 || s.end <= total)
}

func parseSize(digits string) int64 {
	n, err := strconv.ParseInt(digits, 10, 64)
	if err != nil {
		return -1
	}
	return n
}

// accept readies the part file for the reply's body, and returns where the body belongs.
func (t *transfer) accept(res *http.Response) (span, error) {
	s, total, hasRange := parseContentRange(res.Header.Get("Content-Range"))
	switch res.StatusCode {
	case http.StatusOK, http.StatusPartialContent:
	case http.StatusBadRequest, http.StatusPreconditionFailed, http.StatusNotImplemented:
		if t.ranged { // the server may object to nothing but the range
			return s, fmt.Errorf("%w: %w", errStale, &StatusError{res.StatusCode})
		}
		fallthrough
	default:
		return s, &StatusError{res.StatusCode}
	}
	// Some servers send a range under the status 200.
	if res.StatusCode == http.StatusOK && (!hasRange || s.first == 0 && (s.end == total || total < 0 && !t.ranged)) {
		return t.acceptWhole(res)
	}
	// A multipart reply, which a request for one range may not get, has no Content-Range.
	if !hasRange || res.ContentLength >= 0 && res.ContentLength != s.end-s.first || res.Uncompressed {
		return s, errStale
	}
	reply := versionOf(res, total)
	if !t.ranged {
		if s.first > 0 {
			return s, errStale
		}
		return s, t.start(reply)
	}
	total = max(total, t.part.Total)
	bringsNothing := s.end <= t.part.size && total != t.part.size
	if s.first > t.part.size || bringsNothing || total >= 0 && s.end > total {
		return s, errStale
	}
	if err := t.checkVersion(reply); err != nil {
		return s, err
	}
	t.part.Total = total
	return s, nil
}

func (t *transfer) acceptWhole(res *http.Response) (span, error) {
	reply, have := versionOf(res, res.ContentLength), t.part.version
	// One version cannot have two lengths, so this is a range that does not say so.
	if t.ranged && reply.Validator == have.Validator && reply.Total == have.Total-t.part.size && reply.Total >= 0 {
		return span{}, errStale
	}
	return span{end: reply.Total}, t.start(reply)
}

func (t *transfer) start(v version) error {
	if t.starts == maxStarts {
		return errStarts
	}
	t.starts++
	t.ranged = false
	if !t.part.checked { // with a digest, the file may prove to be the bytes as sent
		if err := checkCodings(v.Codings); err != nil {
			return err
		}
	}
	return t.part.restart(v)
}

// acceptEnd returns nil if a 416 reply means that nothing is missing.
func (t *transfer) acceptEnd(res *http.Response) error {
	total := t.part.Total
	if m := unsatisfiedRange.FindStringSubmatch(res.Header.Get("Content-Range")); m != nil {
		total = parseSize(m[1])
	}
	// A 416 that gives no size can also come from a server that refuses every range.
	if total != t.part.size && (total >= 0 || !t.afterRange) {
		return errStale
	}
	reply := versionOf(res, total)
	reply.Codings = t.part.Codings // its own are those of an error page
	if !t.part.conflicts(reply) && (t.afterRange || t.part.Total == t.part.size) {
		return nil
	}
	return t.checkVersion(reply)
}

// checkVersion returns nil if a reply is of the version on disk. Having sent If-Range is not enough, as some servers ignore it.
func (t *transfer) checkVersion(reply version) error {
	have := t.part.version
	switch {
	case have.conflicts(reply):
		return errStale
	case t.part.checked:
		return nil
	case have.Resource != "" && have.Resource != reply.Resource, have.ETag == "" && reply.ETag != "":
		return errStale
	case reply.ETag != "", have.ETag == "" && reply.Modified != "", t.heedsIfRange:
		return nil
	}
	return errUnproven
}

// checkWhole returns nil if the file ends with a reply that has been read to its end.
func (t *transfer) checkWhole(res *http.Response, s span) error {
	size := t.part.size
	switch {
	case size == t.part.Total:
		return nil
	case s.partial:
		return errUnfinished
	}
	// Where only the closing of the connection ends a reply, a break looks the same. So ask for more, if that can be done.
	endsByClosing := res.ProtoMajor == 1 && len(res.TransferEncoding) == 0
	if endsByClosing && t.part.Validator != "" && !t.part.checked && size != t.closedAt {
		t.closedAt = size
		return errUnfinished
	}
	return nil
}
