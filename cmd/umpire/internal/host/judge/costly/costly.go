// Package costly has what the tests and benchmarks of heavy loads share.
package costly

import (
	"fmt"
	"runtime/metrics"
	"strings"
	"time"
)

// Nested returns the last header field and the body of a mail that has one part, which
// begins with its own header, inside that many levels of groups.
func Nested(levels int, part string) string {
	var mail strings.Builder
	for i := range levels {
		fmt.Fprintf(&mail, "Content-Type: multipart/mixed; boundary=level%d\r\n\r\n--level%[1]d\r\n", i)
	}
	mail.WriteString(part)
	for i := levels - 1; i >= 0; i-- {
		fmt.Fprintf(&mail, "\r\n--level%d--", i)
	}
	return mail.String()
}

// WatchMemory returns a function that stops watching, and gives the most that Go
// has held from the system meanwhile, in MB. The mapped file is not part of it.
func WatchMemory() func() float64 {
	stop, peak := make(chan struct{}), make(chan uint64)
	go func() {
		held := uint64(0)
		samples := []metrics.Sample{{Name: "/memory/classes/total:bytes"}, {Name: "/memory/classes/heap/released:bytes"}}
		for {
			metrics.Read(samples)
			held = max(held, samples[0].Value.Uint64()-samples[1].Value.Uint64())
			select {
			case <-time.After(50 * time.Millisecond):
			case <-stop:
				peak <- held
				return
			}
		}
	}()
	return func() float64 {
		close(stop)
		return float64(<-peak) / 1e6
	}
}
