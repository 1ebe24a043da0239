package evidence

// fingerprint is a polynomial hash, so that of several lines follows from those of
// each. It is part of the data format.
type fingerprint struct {
	// scale is base to the power of length.
	sum, scale uint64
	length     int
}

const base = 0x9e3779b97f4a7c15

func fingerprintOf(text string) fingerprint {
	f := fingerprint{scale: 1}
	for _, c := range []byte(text) {
		if lower := c | 0x20; 'a' <= lower && lower <= 'z' || '0' <= c && c <= '9' {
			f = fingerprint{(f.sum + uint64(lower)) * base, f.scale * base, f.length + 1}
		}
	}
	return f
}

// then is the fingerprint of f's text followed by next's.
func (f fingerprint) then(next fingerprint) fingerprint {
	return fingerprint{f.sum*next.scale + next.sum, f.scale * next.scale, f.length + next.length}
}

// key is the 47 bits that are stored, with room for proseFlag below them.
func (f fingerprint) key() uint64 { return f.sum >> 17 << 1 }
