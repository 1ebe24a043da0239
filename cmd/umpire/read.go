package main

import (
	"fmt"
	"io"
	"strings"

	"github.com/samber/lo"

	"umpire/mailer"
)

// maxReadBytes is past the judge's limit, so that the limit is what is reported.
const maxReadBytes = 64 << 20

type readCommand struct {
	File string `arg:"" help:"An .eml file, or - for standard input."`
	JSON bool   `help:"Print the kind of mail and its lines as JSON."`
}

func (cmd *readCommand) Run(c *console) error {
	file, err := openInput(cmd.File)
	if err != nil {
		return err
	}
	defer file.Close()
	raw, err := io.ReadAll(io.LimitReader(file, maxReadBytes))
	if err != nil {
		return err
	}
	letter, err := mailer.Read(raw)
	if err != nil {
		return fmt.Errorf("%s: %w", cmd.File, err)
	}
	lines := textsOf(letter.Lines)
	if cmd.JSON {
		return c.printJSON(struct {
			Kind  mailer.Kind `json:"kind"`
			Lines []string    `json:"lines"`
		}{letter.Kind, lines})
	}
	if letter.Kind != mailer.KindLetter {
		fmt.Fprintf(c.out, "(%s: the judge neither answers nor obeys it)\n", letter.Kind)
	}
	for _, line := range lines {
		fmt.Fprintln(c.out, line)
	}
	if unclear := textsOf(letter.Unclear); len(unclear) > 0 {
		fmt.Fprintf(c.err, "Not read, since they may be quoted or part of a signature:\n  %s\n", strings.Join(unclear, "\n  "))
	}
	return nil
}

// textsOf leaves out the blank lines.
func textsOf(lines []mailer.Line) []string {
	return lo.FilterMap(lines, func(line mailer.Line, _ int) (string, bool) { return line.Text, line.Text != "" })
}
