package adjudicator

import (
	"fmt"
	"slices"

	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

// longestTyped bounds what the log keeps of a line as it arrived.
const longestTyped = 400

// submission is an order on its way to the file, or a line that fell short.
type submission struct {
	typed   string
	order   *rules.Order
	refusal *rules.Refusal
	// above has the indexes of the orders on file that are to stay below it.
	above []int
	// moved is set if it is on file already, but at another place.
	moved bool
}

// submit parses a line that is meant as an order.
func (g *Game) submit(id rules.Seat, line string) []submission {
	orders, err := g.position.Parse(id, line)
	if err != nil {
		return []submission{{typed: line, refusal: rules.AsRefusal(err)}}
	}
	offered := make([]submission, len(orders))
	for i := range orders {
		offered[i] = submission{typed: line, order: &orders[i]}
	}
	return offered
}

// manner is how a batch of orders meets those on file.
type manner struct {
	// by is as in orderJudged.
	by string
	// mayResend lets a batch that repeats most of the file replace it.
	mayResend bool
	// add files a repeated order again, if it claims nothing.
	add bool
	// yields is set for orders that were held for CONFIRM. They give way to
	// those whose index is above since.
	yields bool
	since  int
}

func (m manner) adds(sub submission) bool {
	return m.add && len(sub.order.Claims) == 0 && !sub.order.Heading
}

func (m manner) yieldsTo(old rules.Order) bool { return m.yields && old.Number.Index > m.since }

// filed is what became of a batch, in the words of a receipt.
type filed struct {
	accepted, refused []view.Ruling
	notes             []string
	dropped           []string
}

func (f *filed) add(more filed) {
	f.accepted, f.refused = append(f.accepted, more.accepted...), append(f.refused, more.refused...)
	f.notes, f.dropped = append(f.notes, more.notes...), append(f.dropped, more.dropped...)
}

func (f *filed) doubtful() bool { return len(f.refused)+len(f.dropped) > 0 }

func (f *filed) notef(format string, args ...any) {
	f.notes = append(f.notes, fmt.Sprintf(format, args...))
}

// file judges a batch of orders together with those on file, and records each
// verdict. With no batch, it checks the file again.
func (s *sitting) file(id rules.Seat, offered []submission, m manner) filed {
	var result filed
	onFile := slices.Clone(s.g.open().filing(id).orders)
	batch := sift(onFile, offered, m, &result)

	// A refused order replaces nothing, so each refusal can bring an old order
	// back, and then the rest must be judged again.
	var kept []rules.Order
	var verdicts []rules.Verdict
	for again := true; again; {
		kept = slices.DeleteFunc(slices.Clone(onFile), batch.ousts)
		verdicts, again = s.g.judge(id, kept, batch.fresh)
	}

	for _, old := range onFile {
		i := slices.IndexFunc(kept, func(o rules.Order) bool { return o.Number == old.Number })
		if i >= 0 && verdicts[i].Refusal == nil {
			continue
		}
		s.emit(orderWithdrawn{Number: old.Number, Seat: id})
		if i < 0 {
			batch.tellOusted(old, &result)
			continue
		}
		refusal := rules.Refuse(verdicts[i].Refusal.Rule, "It was on file as %s, but is no longer legal. %v", old.Number, verdicts[i].Refusal)
		s.record(id, submission{typed: old.Text, order: &old, refusal: refusal}, rules.Verdict{}, m.by, &result)
	}
	verdicts = verdicts[len(kept):]
	for _, sub := range batch.fresh {
		var verdict rules.Verdict
		if sub.refusal == nil {
			verdict, verdicts = verdicts[0], verdicts[1:]
		}
		s.record(id, sub, verdict, m.by, &result)
	}
	return result
}

// judge checks the kept orders and the batch as one list, and returns the verdicts
// on the former first. It marks the batch's refusals, and reports whether there were new ones.
func (g *Game) judge(id rules.Seat, kept []rules.Order, offered []submission) ([]rules.Verdict, bool) {
	orders, sources := slices.Clone(kept), make([]int, len(kept))
	for i := range sources {
		sources[i] = i
	}
	var standing []*submission
	for i := range offered {
		if sub := &offered[i]; sub.refusal == nil {
			at := placeAbove(orders, sub.above)
			orders, sources = slices.Insert(orders, at, *sub.order), slices.Insert(sources, at, len(sources))
			standing = append(standing, sub)
		}
	}
	brief := g.brief(id)
	brief.Orders = nil
	verdicts, refused := make([]rules.Verdict, len(orders)), false
	for i, verdict := range g.position.Check(brief, orders) {
		verdicts[sources[i]] = verdict
	}
	for i, sub := range standing {
		sub.refusal = verdicts[len(kept)+i].Refusal
		refused = refused || sub.refusal != nil
	}
	return verdicts, refused
}

func (s *sitting) record(id rules.Seat, sub submission, verdict rules.Verdict, by string, result *filed) {
	judged := orderJudged{
		Number: s.g.open().nextNumber(), Seat: id, Typed: prose.Clip(sub.typed, longestTyped), By: by,
		Rule: verdict.Rule, Text: prose.DropDoubleStops(verdict.Note),
	}
	onFile := s.g.open().filing(id).orders
	if at := placeAbove(onFile, sub.above); at < len(onFile) {
		judged.Above = onFile[at].Number.Index
	}
	if sub.order != nil {
		order := *sub.order
		order.Number = rules.Number{}
		judged.Order = &order
	}
	if sub.refusal != nil {
		judged.Refused, judged.Rule, judged.Text = true, sub.refusal.Rule, sub.refusal.Text
	}
	s.emit(judged)
	shown := ruling{number: judged.Number, verdict: &judged}.view()
	if s.dry {
		shown.Number = ""
	}
	if judged.Refused {
		shown.Text += s.g.precedent(judged.Rule, id)
		result.refused = append(result.refused, shown)
	} else {
		result.accepted = append(result.accepted, shown)
	}
}

// recheck judges the orders on file again after the position or the rules
// have changed, and tells their owners.
func (s *sitting) recheck() {
	p := s.g.open()
	if p == nil || !p.answers(s.g.position.Prompt(s.g.options)) {
		return // settle will cut the phase short, and mail its orders back
	}
	for _, f := range slices.Clone(p.filings) {
		if len(f.orders) == 0 {
			continue
		}
		if result := s.file(f.seat, nil, manner{}); result.doubtful() {
			s.emit(filingMarked{Seat: f.seat, Doubt: true})
			s.tellSeat(f.seat, "orders refused", compose.Alert("Some of your orders no longer stand."), compose.Rulings(result.refused...))
		} else {
			s.tellSeat(f.seat, "orders checked", compose.Text("Your orders on file were checked again, and still stand."))
		}
	}
}

// clear withdraws all of a seat's orders that the manner does not yield to.
func (s *sitting) clear(f *filing, m manner) {
	for _, order := range slices.DeleteFunc(slices.Clone(f.orders), m.yieldsTo) {
		s.emit(orderWithdrawn{Number: order.Number, Seat: f.seat})
	}
	s.mark(f, false, false)
}

func (s *sitting) mark(f *filing, done, doubt bool) {
	if f.done != done || f.doubt != doubt {
		s.emit(filingMarked{Seat: f.seat, Done: done, Doubt: doubt})
	}
}

func orderTexts(orders []rules.Order) []string {
	var texts []string
	for _, order := range orders {
		texts = append(texts, order.Text)
	}
	return texts
}

// Check judges order lines for a seat as CHECK does: against the position and
// that seat's orders on file. It changes nothing.
func (g *Game) Check(seat string, orders ...string) ([]view.Ruling, error) {
	if g.open() == nil {
		return nil, errNoOpenPhase
	}
	id, err := g.scenario.findSeat(seat)
	if err != nil {
		return nil, err
	}
	if g.open().filing(id) == nil {
		return nil, fmt.Errorf("%s is not to act in %s", g.title(id), g.open().name)
	}
	var offered []submission
	for _, line := range orders {
		offered = append(offered, g.submit(id, line)...)
	}
	s := g.sit(Host{})
	s.dry = true
	result := s.file(id, offered, manner{})
	return append(result.refused, result.accepted...), s.err
}
