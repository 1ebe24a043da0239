package mailer

import (
	"bytes"
	"errors"

	"github.com/emersion/go-message"
	"github.com/emersion/go-message/mail"
	"github.com/samber/lo"
)

// part is a piece of a mail that is being written: content, or other parts.
type part struct {
	header   message.Header
	content  []byte
	children []part
}

// textPart is quoted-printable, so that no server has cause to break a line.
func textPart(mediaType, text string) part {
	p := part{content: []byte(text)}
	p.header.SetContentType(mediaType, map[string]string{"charset": "utf-8"})
	p.header.Set("Content-Transfer-Encoding", "quoted-printable")
	return p
}

// filePart is base64, so that even its line ends arrive as they were.
func filePart(mediaType string, params map[string]string, disposition, name string, content []byte) part {
	p := part{content: content}
	p.header.SetContentType(mediaType, params)
	p.header.SetContentDisposition(disposition, map[string]string{"filename": oneLine(name)})
	p.header.Set("Content-Transfer-Encoding", "base64")
	return p
}

// multipart groups parts, unless there is only one. The boundary need not be
// random, as neither quoted-printable nor base64 can produce "=_".
func multipart(subtype string, children ...part) part {
	if len(children) == 1 {
		return children[0]
	}
	params := map[string]string{"boundary": "=_umpire_" + subtype}
	if subtype == "related" {
		params["type"] = "text/html"
	}
	p := part{children: children}
	p.header.SetContentType("multipart/"+subtype, params)
	return p
}

// mail returns a whole mail with p as its body.
func (p part) mail(header mail.Header) ([]byte, error) {
	for fields := p.header.Fields(); fields.Next(); {
		header.Set(fields.Key(), fields.Value())
	}
	var raw bytes.Buffer
	raw.Grow(p.size() * 3 / 2) // as encoded
	w, err := message.CreateWriter(&raw, header.Header)
	if err != nil {
		return nil, err
	}
	if err := p.write(w); err != nil {
		return nil, err
	}
	return raw.Bytes(), nil
}

func (p part) size() int { return len(p.content) + lo.SumBy(p.children, part.size) }

func (p part) write(w *message.Writer) error {
	for _, child := range p.children {
		inner, err := w.CreatePart(child.header)
		if err != nil {
			return err
		}
		if err := child.write(inner); err != nil {
			return err
		}
	}
	_, err := w.Write(p.content)
	return errors.Join(err, w.Close())
}
