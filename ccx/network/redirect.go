package network

import (
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strings"
)

// maxRedirects is net/http's own limit, which a CheckRedirect replaces.
const maxRedirects = 10

// transferHeaders say which bytes are wanted and hold no secret, so they may follow a redirect to another origin.
func transferHeaders() []string { return []string{"Accept-Encoding", "Range", "If-Range"} }

// guardRedirects returns a copy of client whose redirects give nothing away. Of a request's headers, only
// the kept ones go on to another origin. The client's CheckRedirect sees the request without the rest, and may add its own.
func guardRedirects(client *http.Client, kept ...string) *http.Client {
	guarded := *client
	guarded.CheckRedirect = func(req *http.Request, via []*http.Request) error {
		if leftOrigin(req, via) {
			maps.DeleteFunc(req.Header, func(name string, _ []string) bool { return !slices.Contains(kept, name) })
			if via[0].URL.User != nil {
				req.URL.User = nil
			}
		}
		if client.CheckRedirect != nil {
			if err := client.CheckRedirect(req, via); err != nil {
				return err
			}
		} else if len(via) >= maxRedirects {
			return fmt.Errorf("stopped after %d redirects", maxRedirects)
		}
		switch {
		case via[len(via)-1].URL.Scheme == "https" && req.URL.Scheme != "https":
			return downgraded(req.URL)
		case req.ContentLength != 0 && leftOrigin(req, via):
			return fmt.Errorf("%w: it would send the body to another origin, %s; if that is right, use that address", ErrUnsafeRedirect, origin(req.URL))
		}
		return nil
	}
	return &guarded
}

func downgraded(to *url.URL) error {
	return fmt.Errorf("%w: it leads from https to %s, which is not encrypted", ErrUnsafeRedirect, origin(to))
}

// leftOrigin stays true for a request that is sent back, since a stranger has then chosen its address.
func leftOrigin(req *http.Request, via []*http.Request) bool {
	home := origin(via[0].URL)
	secured := strings.Replace(home, "http://", "https://", 1) // the same host, unless the address names a port
	foreign := func(r *http.Request) bool {
		at := origin(r.URL)
		return at != home && (at != secured || r.URL.Port() != "" && r.URL.Port() != "443")
	}
	return foreign(req) || slices.ContainsFunc(via, foreign)
}

// origin returns an address's scheme and host, and its port unless that is the usual one.
func origin(u *url.URL) string {
	usualPort := ":80"
	if u.Scheme == "https" {
		usualPort = ":443"
	}
	return u.Scheme + "://" + strings.TrimSuffix(strings.ToLower(u.Host), usualPort)
}
