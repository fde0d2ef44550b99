package main

import (
	"net/http"
	"net/http/httptest"
	"testing"
)

func TestServeAnswersOnlyToItsOwnNames(t *testing.T) {
	handler := loopbackOnly(http.HandlerFunc(func(http.ResponseWriter, *http.Request) {}))
	for host, want := range map[string]int{
		"127.0.0.1:8080": 200, "127.0.0.1": 200, "localhost:9000": 200, "LocalHost": 200, "[::1]:8080": 200,
		"example.com:8080": 403, "localhost.example.com": 403, "127.0.0.1.example.com:8080": 403, "192.0.2.1:8080": 403, "": 403,
	} {
		request, reply := httptest.NewRequest(http.MethodGet, "/game.wasm", nil), httptest.NewRecorder()
		request.Host = host
		handler.ServeHTTP(reply, request)
		if reply.Code != want {
			t.Errorf("%q: status %d, want %d", host, reply.Code, want)
		}
	}
}
