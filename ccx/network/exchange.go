//go:build !js

package network

import "net/http"

// exchange sends a Request, and returns its reply with the codings that are still to be undone.
func exchange(client *http.Client, req *http.Request) (*http.Response, []string, error) {
	// As in net/http, a game that sets either of these wants the bytes as sent.
	raw := req.Header.Get("Accept-Encoding") != "" || req.Header.Get("Range") != ""
	res, err := guardRedirects(client, transferHeaders()...).Do(req)
	if err != nil || raw {
		return res, nil, err
	}
	return res, codingsOf(res.Header), nil
}
