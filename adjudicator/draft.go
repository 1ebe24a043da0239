package adjudicator

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/rules"
)

// draft is what one mail has to say about one seat's orders.
type draft struct {
	seat  rules.Seat
	phase int
	// ahead is set if the orders are for the seat's next phase, and proxy if an
	// official wrote them.
	ahead, proxy bool
	manner       manner
	offered      []submission
	// intent is the last of DONE, PASS and WAIT.
	intent          string
	luck, messageID string
	touched         bool
	// unconfirmed is set for a bare DONE in answer to a question about orders.
	unconfirmed bool

	result filed
	// blind is the verdicts on the orders by themselves, for an official who
	// may not see what else is on file.
	blind *filed
	// heldBack says why DONE was not taken, and onFile how many orders it met.
	heldBack string
	onFile   int
}

// seatMeant returns the seat that the sender is writing for.
func (r *reading) seatMeant() rules.Seat {
	if r.as != "" {
		return r.as
	}
	return r.g.viewpoint(r.mail.From)
}

func (r *reading) draft(c command) (*draft, error) {
	g := r.g
	p, err := g.running()
	if err != nil {
		return nil, err
	}
	id := r.seatMeant()
	acts := p.filing(id) != nil
	amends := c.verb != orderVerb && !g.seat(id).ahead.empty() // CANCEL, WAIT, ...
	if !acts && !r.ahead && !amends && !g.filesAhead() {
		return nil, rules.Refuse("", "It is not your turn: phase %d is %s. You can set STANDING orders at any time, "+
			"or write AHEAD above your orders to file them for your next turn.", p.number, p.name)
	}
	ahead := r.ahead || !acts
	i := slices.IndexFunc(r.drafts[r.closed:], func(d *draft) bool { return d.seat == id && d.ahead == ahead })
	if i >= 0 {
		return r.drafts[r.closed+i], nil
	}
	d := &draft{seat: id, phase: p.number, ahead: ahead, proxy: r.proxy, messageID: r.mail.MessageID, manner: manner{mayResend: true}}
	if c.held != nil {
		d.messageID = c.held.MessageID
		if ahead {
			d.manner = g.seat(id).ahead.heldManner(c.held)
		} else if c.held.Phase == p.number && len(p.rulings) > c.held.Rulings {
			d.manner = manner{yields: true, since: c.held.Rulings}
		}
	}
	if r.proxy {
		d.manner.by = r.author
		if !r.trusts(id) {
			d.blind = &filed{}
		}
	}
	r.drafts = append(r.drafts, d)
	return d, nil
}

// onDraft changes the draft that a command belongs to.
func (r *reading) onDraft(c command, change func(*draft) error) error {
	d, err := r.draft(c)
	if err != nil {
		return err
	}
	return change(d)
}

func (r *reading) order(c command) error {
	return r.onDraft(c, func(d *draft) error {
		if c.refusal != nil {
			d.offered = append(d.offered, submission{typed: c.text, refusal: rules.AsRefusal(c.refusal)})
		} else {
			d.offered = append(d.offered, r.g.submit(d.seat, c.text)...)
		}
		return nil
	})
}

func (r *reading) intend(c command) error {
	return r.onDraft(c, func(d *draft) error {
		d.intent = c.verb.word
		return nil
	})
}

func (r *reading) add(c command) error {
	return r.onDraft(c, func(d *draft) error {
		d.manner.add, d.manner.mayResend = true, false
		return nil
	})
}

func (r *reading) luck(c command) error {
	if c.args == "" {
		return usage(c)
	}
	return r.onDraft(c, func(d *draft) error {
		if d.luck == "" {
			d.luck = c.args
		}
		return nil
	})
}

func (r *reading) clearAll(c command) error {
	return r.onDraft(c, func(d *draft) error {
		d.offered, d.touched = nil, true
		if d.ahead {
			r.clearAhead(d)
		} else {
			r.clear(r.g.open().filing(d.seat), d.manner)
		}
		d.result.notef("All orders are dropped%s.", lists.Either(d.manner.yields, ", but for those that you have sent since that CLEAR", ""))
		return nil
	})
}

// cancel takes "12.3", or "3" for the same. Numbers never shift, so mails that
// cross in the post cannot drop the wrong order.
func (r *reading) cancel(c command) error {
	return r.onDraft(c, func(d *draft) error {
		if d.blind != nil {
			return rules.Refuse("", "You hold a seat, so you cannot pick among another's orders. CLEAR drops them all.")
		}
		r.flush(d)
		typed := strings.FieldsFunc(strings.ToLower(c.args), func(r rune) bool { return r == ',' || r == ' ' })
		typed = slices.DeleteFunc(typed, func(w string) bool { return w == "and" || w == "order" || w == "orders" })
		if len(typed) == 0 || strings.ContainsFunc(strings.Join(typed, ""), unicode.IsLetter) {
			return rules.Refuse("", "CANCEL takes an order's number, which stands before it in the list of orders on file.")
		}
		if d.touched = true; d.ahead {
			return r.cancelAhead(d, typed)
		}
		p := r.g.open()
		f := p.filing(d.seat)
		for _, word := range typed {
			number := rules.Number{Phase: p.number}
			if number.Index, _ = strconv.Atoi(word); number.Index == 0 {
				_ = number.UnmarshalText([]byte(word)) // then it is not on file
			}
			i := f.find(number)
			if i < 0 {
				return rules.Refuse("", "You have no order %s on file. Those that are stand below, each with its number.", word)
			}
			d.result.notef("%s %s is cancelled.", number, f.orders[i].Text)
			r.emit(orderWithdrawn{Number: number, Seat: d.seat})
		}
		return nil
	})
}

// flush files the orders that a draft has gathered.
func (r *reading) flush(d *draft) {
	if r.err != nil || len(d.offered) == 0 && !d.touched {
		return
	}
	if d.blind != nil {
		d.blind.add(r.judgeAlone(d))
	}
	if d.ahead {
		d.result.add(r.fileAhead(d))
	} else {
		d.result.add(r.file(d.seat, d.offered, d.manner))
	}
	d.offered, d.touched = nil, true
}

func (r *reading) judgeAlone(d *draft) filed {
	s := r.fork()
	s.dry = true
	s.emit(standingSet{Seat: d.seat}, aheadFiled{Seat: d.seat})
	alone := *d
	alone.offered = slices.Clone(d.offered)
	if d.ahead {
		return s.fileAhead(&alone)
	}
	s.clear(s.g.open().filing(d.seat), manner{})
	return s.file(d.seat, alone.offered, d.manner)
}

func (r *reading) actAs(c command) error {
	id, err := r.g.scenario.findSeat(c.args)
	if err == nil && r.g.seat(id).address != r.mail.From {
		err = rules.Refuse("", "You do not hold the seat %s. A gamemaster writes for a player with FOR %[1]s.", id)
	}
	if err != nil {
		r.spoilt = true // or the lines after it would go to the wrong seat
		return err
	}
	r.as, r.proxy, r.ahead = id, false, false
	return nil
}

func (r *reading) actFor(c command) error {
	id, err := r.g.scenario.findSeat(c.args)
	if err != nil {
		return err
	}
	r.as, r.proxy, r.ahead = id, r.g.seat(id).address != r.mail.From, false
	if r.proxy {
		r.enact(c, gamemasterRuled{Text: "wrote for " + r.g.title(id)})
	}
	return nil
}
