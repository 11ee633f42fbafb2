package prose

import "strings"

// IndexColon returns the offset and width in bytes of the first colon, plain or wide, or -1 and 0.
// It reads little past that colon, so that repeated calls stay linear.
func IndexColon(text string) (at, width int) {
	const stride = 512
	for from := 0; from < len(text); from += stride {
		window := text[from:min(len(text), from+stride+2)]
		plain := strings.IndexByte(window, ':')
		if plain >= 0 {
			window = window[:plain]
		}
		if wide := strings.Index(window, "："); wide >= 0 {
			return from + wide, len("：")
		}
		if plain >= 0 {
			return from + plain, 1
		}
	}
	return -1, 0
}
