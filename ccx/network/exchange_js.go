package network

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"syscall/js"
)

// net/http passes these headers to the browser's fetch as options.
const (
	fetchOption   = "js.fetch:"
	fetchMode     = fetchOption + "mode"
	fetchRedirect = fetchOption + "redirect"
)

// exchange sends a Request and returns its reply, which the browser has uncompressed.
//
// A browser follows redirects itself and does not say where they lead until it has gone there. It takes the body and
// the headers along, all but Authorization. So a request with something to give away is kept from following them.
func exchange(client *http.Client, req *http.Request) (*http.Response, []string, error) {
	// A browser refuses an address with a password. Elsewhere net/http makes this header of it.
	if user := req.URL.User; user != nil {
		req.URL.User = nil
		if req.Header.Get("Authorization") == "" {
			password, _ := user.Password()
			req.SetBasicAuth(user.Username(), password)
		}
	}
	page := js.Global().Get("location")
	if page.Truthy() && mayHoldSecrets(req) && req.Header.Get(fetchRedirect) == "" {
		toThePage := req.URL.Host == "" || origin(req.URL) == page.Get("origin").String()
		if toThePage && req.Header.Get(fetchMode) == "" {
			req.Header.Set(fetchMode, "same-origin") // follows only those that stay there
		} else {
			req.Header.Set(fetchRedirect, "manual")
		}
	}
	held := req.Header.Get(fetchRedirect) == "manual"
	res, err := client.Do(req)
	switch {
	case err != nil:
		return nil, nil, err
	case held && res.StatusCode == 0:
		err = fmt.Errorf("%w: a browser would take the body and headers wherever it leads; use the address that it leads to", ErrUnsafeRedirect)
	case req.URL.Scheme == "https" && res.Request != nil && res.Request.URL.Scheme == "http": // only a page that is not secure gets this far
		err = downgraded(res.Request.URL)
	default:
		return res, nil, nil
	}
	_ = res.Body.Close()
	return nil, nil, err
}

func mayHoldSecrets(req *http.Request) bool {
	harmless := []string{"Authorization", "Accept", "Accept-Language", "Content-Type", "Range"}
	for name := range req.Header {
		if !slices.Contains(harmless, name) && !strings.HasPrefix(name, fetchOption) {
			return true
		}
	}
	return req.ContentLength != 0
}
