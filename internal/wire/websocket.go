package wire

import (
	"encoding/binary"
	"errors"
	"io"
	"math"
)

// The codes with which Glossa closes a WebSocket (RFC 6455, section 7.4).
const (
	GoingAway     = 1001
	MessageTooBig = 1009
)

var errFrameLength = errors.New("a WebSocket frame has an impossible length")

// A FrameHeader is what comes before a WebSocket frame's payload (RFC 6455, section 5.2).
type FrameHeader struct {
	// Raw is the header as it was sent, and Length the size of the payload.
	Raw    []byte
	Length int64
}

// ReadFrameHeader reads exactly one header.
func ReadFrameHeader(source io.Reader) (FrameHeader, error) {
	const masked, twoBytes, eightBytes, maskSize, longest = 0x80, 126, 127, 4, 14
	raw := make([]byte, 2, longest)
	_, err := io.ReadFull(source, raw)
	if err != nil {
		return FrameHeader{}, err
	}
	length, lengthSize := uint64(raw[1]&^masked), 0
	switch length {
	case twoBytes:
		length, lengthSize = 0, 2
	case eightBytes:
		length, lengthSize = 0, 8
	}
	raw = raw[:2+lengthSize]
	if raw[1]&masked != 0 {
		raw = raw[:len(raw)+maskSize]
	}
	_, err = io.ReadFull(source, raw[2:])
	if err != nil {
		return FrameHeader{}, err
	}
	for _, b := range raw[2 : 2+lengthSize] {
		length = length<<8 | uint64(b)
	}
	if length > math.MaxInt64 {
		return FrameHeader{}, errFrameLength
	}
	return FrameHeader{Raw: raw, Length: int64(length)}, nil
}

// IsControl reports whether the frame is a ping, a pong or a close, and so no part of a message.
func (h FrameHeader) IsControl() bool { return h.Raw[0]&0x08 != 0 }

// IsFinal reports whether the frame is the last of its message.
func (h FrameHeader) IsFinal() bool { return h.Raw[0]&0x80 != 0 }

// CloseFrame returns a server's frame that closes a WebSocket. The reason may have 123 bytes.
func CloseFrame(code uint16, reason string) []byte {
	const finalClose = 0x88
	return append(binary.BigEndian.AppendUint16([]byte{finalClose, byte(2 + len(reason))}, code), reason...)
}
