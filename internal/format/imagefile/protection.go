package imagefile

import (
	"bytes"
	"encoding/binary"
	"encoding/hex"
	"errors"
	"io"
	"strings"
)

// A Key opens the CCZ files that TexturePacker has protected with it. It holds the words that are laid over a file's.
type Key [1024]uint32

// ParseKey reads TexturePacker's 32 hexadecimal digits. Its error never quotes them.
func ParseKey(digits string) (*Key, error) {
	secret, err := hex.DecodeString(strings.TrimSpace(digits))
	if err != nil || len(secret) != 16 {
		return nil, errors.New("a protection key is 32 hexadecimal digits, as TexturePacker shows it")
	}
	// The words are a block of zeros, encrypted with XXTEA.
	const rounds, delta = 6, 0x9E3779B9
	key := new(Key)
	for round := range uint32(rounds) {
		sum := (round + 1) * delta
		for i := range uint32(len(key)) {
			before, after := key[(i-1)%uint32(len(key))], key[(i+1)%uint32(len(key))]
			part := binary.BigEndian.Uint32(secret[4*((i^sum>>2)&3):])
			key[i] += ((before>>5 ^ after<<2) + (after>>3 ^ before<<4)) ^ ((sum ^ after) + (part ^ before))
		}
	}
	return key, nil
}

var (
	errNoKey    = errors.New("the image has content protection; give its key to AddProtectionKey, or to the ccx tool with -key")
	errWrongKey = errors.New("the image has content protection, and the key is wrong or the file is damaged")
)

// Unprotect returns a protected CCZ file as a plain one, by the first key that fits. Any other data comes back as it is.
func Unprotect(data []byte, keys []*Key) ([]byte, error) {
	switch {
	case !has(data, 0, "CCZp"):
		return data, nil
	case len(data) < cczHeaderSize:
		return nil, damaged("ccz", io.ErrUnexpectedEOF)
	case len(keys) == 0:
		return nil, errNoKey
	}
	// The header's reserved word is a checksum of what follows it.
	const checksumAt, bodyAt = 8, 12
	for _, key := range keys {
		plain := bytes.Clone(data)
		key.apply(plain[bodyAt:])
		if checksum(plain[bodyAt:]) == binary.BigEndian.Uint32(plain[checksumAt:]) {
			copy(plain, "CCZ!")
			return plain, nil
		}
	}
	return nil, errWrongKey
}

// apply covers each of the first 512 words, and every 64th from there on.
func (k *Key) apply(body []byte) {
	const dense, stride = 512, 64
	for used, word := 0, 0; word < len(body)/4; used++ {
		at := body[4*word:]
		binary.LittleEndian.PutUint32(at, binary.LittleEndian.Uint32(at)^k[used%len(k)])
		if word < dense {
			word++
		} else {
			word += stride
		}
	}
}

func checksum(body []byte) (sum uint32) {
	for word := range min(len(body)/4, 128) {
		sum ^= binary.LittleEndian.Uint32(body[4*word:])
	}
	return sum
}
