//go:build !js

package network

import (
	"context"
	"net/http"

	"github.com/coder/websocket"
)

type wire = websocket.Conn

func (c *connection) dial(ctx context.Context) (*wire, error) {
	header := http.Header{}
	addHeader(header, c.Header)
	handshake := []string{"Connection", "Upgrade", "Sec-Websocket-Version", "Sec-Websocket-Key"}
	if len(c.Protocols) > 0 {
		handshake = append(handshake, "Sec-Websocket-Protocol")
	}
	client := guardRedirects(c.client, handshake...)
	conn, res, err := websocket.Dial(ctx, c.URL, &websocket.DialOptions{Subprotocols: c.Protocols, HTTPClient: client, HTTPHeader: header})
	if err != nil && res != nil && res.StatusCode >= 300 {
		err = &StatusError{res.StatusCode}
	}
	return conn, err
}
