package network

import (
	"bytes"
	"context"
	"io"
	"net/http"
)

// A Request is an HTTP request whose reply is kept in memory.
type Request struct {
	URL    string
	Method string // if empty, GET, or POST when there is a Body
	Header http.Header
	Body   []byte

	Timeout  float64 // seconds from sending to the end of the reply; 30 if zero
	MaxBytes int64   // of the reply, uncompressed; 16 MB if zero

	// Secret keeps the reply's header and body, such as a session's token, out of recordings. A replay gets its status alone.
	Secret bool
}

// A Response is the reply to a [Request].
type Response struct {
	Status int
	Header http.Header
	Body   []byte
}

func (r Request) send(ctx context.Context, client *http.Client) (_ Response, err error) {
	ctx, cancel := context.WithTimeoutCause(ctx, timeout(r.Timeout), timedOut(timeout(r.Timeout)))
	defer cancel()
	defer func() { err = explain(ctx, r.URL, err) }()
	if r.Method == "" && r.Body != nil {
		r.Method = http.MethodPost
	}
	req, err := http.NewRequestWithContext(ctx, r.Method, r.URL, bytes.NewReader(r.Body))
	if err != nil {
		return Response{}, err
	}
	addHeader(req.Header, r.Header)
	res, codings, err := exchange(client, req)
	if err != nil {
		return Response{}, err
	}
	defer res.Body.Close()

	reply, limit := Response{Status: res.StatusCode, Header: res.Header}, sizeLimit(r.MaxBytes, 16<<20)
	if res.ContentLength > limit && r.Method != http.MethodHead {
		return reply, tooLarge(limit)
	}
	body, err := io.ReadAll(io.LimitReader(res.Body, limit+1))
	if err != nil {
		return reply, err
	}
	if int64(len(body)) > limit {
		return reply, tooLarge(limit)
	}
	if len(codings) > 0 && len(body) > 0 {
		var plain bytes.Buffer
		if err := decode(&plain, bytes.NewReader(body), codings, limit); err != nil {
			return reply, err
		}
		body = plain.Bytes()
		reply.Header.Del("Content-Encoding")
		reply.Header.Del("Content-Length")
	}
	reply.Body = body
	if res.StatusCode/100 != 2 {
		return reply, &StatusError{res.StatusCode}
	}
	return reply, nil
}

// addHeader copies a header that may have been written as a literal, with names in any letter case.
func addHeader(to, from http.Header) {
	for name, values := range from {
		for _, v := range values {
			to.Add(name, v)
		}
	}
}
