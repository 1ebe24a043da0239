//go:build integration

package service

import (
	"context"
	"crypto/ed25519"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/samber/lo"

	"umpire/cmd/umpire/internal/account/config"
	"umpire/cmd/umpire/internal/account/doctor"
	"umpire/cmd/umpire/internal/account/signature"
	"umpire/cmd/umpire/internal/rehearsal/client"
	"umpire/mailer"
)

const (
	realJudge   = "judge@game.test"
	stackConfig = `address = "judge@game.test"
creators = ["gm@game.test"]
ca_file = "${DIR}/cert.pem"
login.password_file = "password"
[imap]
host = "127.0.0.1"
port = ${IMAPS}
security = "tls"
[smtp]
host = "127.0.0.1"
port = ${SUBMISSION}
security = "starttls"
per_minute = 0
`
)

// folder makes a data folder whose config is stackConfig with these replacements.
func (s *mailServers) folder(oldnew ...string) (string, config.Settings) {
	dir := s.TempDir()
	s.check(os.WriteFile(config.Path(dir), []byte(s.expand(strings.NewReplacer(oldnew...).Replace(stackConfig))), 0o600))
	s.check(os.WriteFile(filepath.Join(dir, "password"), []byte(stackPassword+"\r\n"), 0o600))
	return dir, lo.Must(config.Open(dir))
}

var signingKey = ed25519.NewKeyFromSeed(make([]byte, ed25519.SeedSize))

func publishedKey(context.Context, string) ([]string, error) {
	return []string{"v=DKIM1; k=ed25519; p=" + base64.StdEncoding.EncodeToString(signingKey.Public().(ed25519.PublicKey))}, nil
}

func (s *mailServers) runDoctor(settings config.Settings, healthy bool, want string) {
	s.Helper()
	var out strings.Builder
	err := (&doctor.Doctor{Settings: settings, Timeout: time.Minute, LookUp: publishedKey, Out: &out}).Run(s.Context())
	if (err == nil) != healthy || !strings.Contains(out.String(), want) || strings.Contains(out.String(), stackPassword) {
		s.Errorf("want %q, got %v after:\n%s", want, err, &out)
	}
}

func TestIntegrationDoctor(t *testing.T) {
	s := startMailServers(t)
	swapped := []string{"${IMAPS}", "${IMAP}", "${SUBMISSION}", "${SMTPS}", `"tls"`, `"starttls"`, `"starttls"`, `"tls"`}
	for _, c := range []struct {
		oldnew  []string
		healthy bool
		want    string
	}{
		{nil, true, "ok     Plus-addressing"},
		{swapped, true, "ok     Plus-addressing"},
		{[]string{"creators", "plus_addressing = false\ncreators"}, true, "the Message-ID survives"},
		{[]string{"ca_file", "# ca_file"}, false, "in ca_file"},
		{append([]string{"ca_file", "# ca_file"}, swapped...), false, "in ca_file"},
		{[]string{"127.0.0.1", "localhost"}, false, "a name that the certificate has"},
		{[]string{"${IMAPS}", "${IMAP}"}, false, "does not begin with TLS"},
		{[]string{"${SUBMISSION}", "${MX}"}, false, "STARTTLS"},
		{[]string{"[smtp]", "junk_folder = 'Nowhere'\n[smtp]"}, false, "a folder that exists"},
	} {
		_, settings := s.folder(c.oldnew...)
		s.runDoctor(settings, c.healthy, c.want)
	}
	s.stopPostfix()
	s.run("/usr/sbin/postconf", "-c", s.dir+"/pf", "-e", "recipient_delimiter=")
	s.startPostfix()
	_, settings := s.folder()
	s.runDoctor(settings, false, "set plus_addressing = false")

	settings.Inbound.NoPlus = true
	settings.Signer = signature.Signer{Domain: "game.test", Selector: "umpire", Key: signingKey}
	s.runDoctor(settings, true, "ok     DKIM")
	settings.Account.Password, settings.Account.Token = "", func(context.Context) (string, error) { return stackPassword, nil }
	s.runDoctor(settings, true, "ok     Round trip")
	settings.Account.Token = func(context.Context) (string, error) { return "expired", nil }
	s.runDoctor(settings, false, "log in over SMTP: the login failed")
}

// stackGame is a game between people who have accounts on the mail servers.
type stackGame struct {
	*mailServers
	data     string
	settings config.Settings
	log      *os.File
	service  *Service
	stop     func()

	cursors map[string]mailer.Cursor
	latest  map[string]client.Received
	// answers has, for each mail that was written, the ids of the answers to it.
	answers map[string]map[string]bool
}

func (g *stackGame) serve() {
	g.service = lo.Must(Open(Config{Dir: g.data, Settings: g.settings, Log: slog.New(slog.NewTextHandler(g.log, nil))}))
	ctx, cancel := context.WithCancel(g.Context())
	ended := make(chan error)
	go func() { ended <- g.service.Run(ctx) }()
	g.stop = func() {
		cancel()
		g.stop = func() {}
		g.check(errors.Join(<-ended, g.service.Close()))
	}
}

func (g *stackGame) logged(text string) int {
	return strings.Count(string(lo.Must(os.ReadFile(g.log.Name()))), text)
}

func (g *stackGame) account(who string) mailer.Account {
	return mailer.Account{Address: who + "@game.test", Password: stackPassword, IMAP: g.at("IMAP"), IMAPSecurity: mailer.StartTLS, SMTP: g.at("MX"), Roots: g.roots}
}

func (g *stackGame) write(who string, lines ...string) (id string) {
	id, last := fmt.Sprintf("%d@game.test", len(g.answers)), g.latest[who]
	g.answers[id] = map[string]bool{}
	draft := client.Draft{From: who + "@game.test", To: realJudge, MessageID: id, InReplyTo: last.MessageID, Text: strings.Join(lines, "\n"), Quoted: last.Text, Date: time.Now()}
	if last.ReplyTo != "" {
		draft.To = last.ReplyTo
	}
	sender := mailer.NewSender(g.account(who))
	defer sender.Close()
	g.check(sender.Send(g.Context(), draft.From, draft.To, lo.Must(draft.Bytes())))
	return id
}

func (g *stackGame) read(who string) {
	inbox := mailer.NewInbox(g.account(who))
	defer inbox.Close()
	g.check(inbox.Fetch(g.Context(), g.cursors[who], func(a mailer.Arrival) error {
		mail := lo.Must(client.Open(a.Raw))
		if answers := g.answers[lo.Must(a.Read()).InReplyTo]; answers != nil {
			answers[mail.MessageID] = true
		}
		g.cursors[who], g.latest[who] = a.Cursor, mail
		return nil
	}))
}

// settle waits for the answer to a mail, and until all other mail is delivered.
func (g *stackGame) settle(who, id string) {
	g.until("the answer to "+id, func() bool { g.read(who); return len(g.answers[id]) > 0 })
	g.until("empty queues", func() bool {
		queued := slices.Concat(lo.Must(filepath.Glob(g.dir+"/queue/incoming/*")), lo.Must(filepath.Glob(g.dir+"/queue/active/*")), lo.Must(filepath.Glob(g.dir+"/queue/deferred/*/*")))
		return g.service.Judge.Unsent()+len(queued) == 0
	})
	for _, who := range []string{"gm", "japan", "commonwealth"} {
		g.read(who)
	}
}

// awaitInMaildir waits until a mail lies in the judge's maildir, and returns its file.
func (g *stackGame) awaitInMaildir(id string) (path string) {
	g.until("the delivery of "+id, func() bool {
		return slices.ContainsFunc(lo.Must(filepath.Glob(g.dir+"/mail/judge/Maildir/new/*")), func(file string) bool {
			path = file
			return strings.Contains(string(lo.Must(os.ReadFile(file))), "Message-Id: <"+id+">")
		})
	})
	return path
}

// outages are what happens to the first half of a turn's orders, which send writes.
func (g *stackGame) outages() []func(send func() string) {
	return []func(func() string){
		func(send func() string) { // Dovecot is down, and Postfix keeps the mail
			g.stopDovecot()
			send()
			time.Sleep(2 * time.Second)
			g.startDovecot()
		},
		func(send func() string) { // Postfix is down, and the judge keeps the receipt
			g.stop()
			g.awaitInMaildir(send())
			g.stopPostfix()
			halts := g.logged("all of it waits")
			g.serve()
			g.until("a paused queue", func() bool { return g.logged("all of it waits") > halts })
			g.startPostfix()
		},
		func(send func() string) { // both go down with the mail on its way
			send()
			g.stopPostfix()
			g.stopDovecot()
			g.startDovecot()
			g.startPostfix()
		},
		func(send func() string) { // it is taken for spam, and all mail is renumbered
			g.stop()
			file := g.awaitInMaildir(send())
			g.stopDovecot()
			g.check(os.Rename(file, g.dir+"/mail/judge/Maildir/.Unwanted/new/"+filepath.Base(file)))
			g.run("sh", "-c", "rm mail/judge/Maildir/dovecot-uidlist mail/judge/Maildir/dovecot.*index*")
			g.serve()
			g.startDovecot()
		},
	}
}

// playPhase has each seat act, and then looks for its orders in the phase's record.
func (g *stackGame) playPhase(outage func(send func() string)) {
	before := lo.Must(g.service.Judge.Game("kota"))
	for _, seat := range []string{"japan", "commonwealth"} {
		orders, acts := before.StandIn(seat)
		if !acts {
			continue
		}
		orders = g.order(seat, orders, outage)
		outage = func(send func() string) { send() }
		defer func() {
			replay := lo.Must(lo.Must(g.service.Judge.Game("kota")).ReplayAt(0, before.Audit().Phases+1, seat))
			record := string(lo.Must(json.Marshal(replay)))
			for _, order := range orders {
				if !strings.Contains(record, string(lo.Must(json.Marshal(order)))) || replay.Phases[0].Hash == "" {
					g.Errorf("%q was not carried out", order)
				}
			}
			g.Logf("%s gave %d orders in %s", seat, len(orders), before.Summary().Stage)
		}()
	}
}

func (g *stackGame) order(seat string, orders []string, outage func(send func() string)) []string {
	orders = slices.DeleteFunc(orders, func(line string) bool { return strings.HasPrefix(line, "STANDING") })
	half, last := (len(orders)+1)/2, "DONE"
	if half == 0 {
		last = "PASS"
	}
	var id string
	outage(func() string {
		id = g.write(seat, append([]string{"STATUS"}, orders[:half]...)...)
		return id
	})
	g.settle(seat, id)
	g.settle(seat, g.write(seat, slices.Concat(orders[half:], []string{last})...))
	return orders
}

func TestIntegrationPostfixAndDovecot(t *testing.T) {
	g := &stackGame{mailServers: startMailServers(t), cursors: map[string]mailer.Cursor{}, latest: map[string]client.Received{}, answers: map[string]map[string]bool{}}
	g.data, g.settings = g.folder()
	g.log = lo.Must(os.Create(filepath.Join(g.data, "log")))
	defer g.log.Close()
	old := g.write("gm", "HELP")
	g.awaitInMaildir(old)
	time.Sleep(2 * time.Second) // IMAP's times are in whole seconds
	g.serve()
	defer func() {
		if g.stop(); t.Failed() {
			t.Logf("the judge's log:\n%s", lo.Must(os.ReadFile(g.log.Name())))
		}
	}()

	g.settle("gm", g.write("gm", "CREATE kota malaya", "SEAT japan japan@game.test", "SEAT commonwealth commonwealth@game.test", "START"))
	g.settle("gm", g.write("gm", "CONFIRM"))
	g.runDoctor(g.settings, true, "ok     Plus-addressing")
	first := lo.Must(g.service.Judge.Cursor())
	for _, outage := range g.outages() {
		g.playPhase(outage)
	}
	if last := lo.Must(g.service.Judge.Cursor()); last.Validity == first.Validity || last.JunkUID == 0 {
		t.Errorf("the cursor went from %+v to %+v, so not all was tried", first, last)
	}

	g.settle("gm", g.write("gm", "SEAT japan ghost@game.test"))
	g.write("gm", "CONFIRM")
	g.until("news of the bounce", func() bool { g.read("gm"); return strings.Contains(g.latest["gm"].Subject, "mail is not arriving") })

	// A mail that was applied twice would have two different receipts.
	for id, answers := range g.answers {
		if id == old && len(answers) > 0 || id != old && len(answers) != 1 {
			t.Errorf("the mail %s has %d answers", id, len(answers))
		}
	}
	if faults := lo.Must(g.service.Judge.Game("kota")).Audit().Faults; len(faults) > 0 {
		t.Errorf("the audit: %q", faults)
	}
	if g.logged(stackPassword)+g.logged("judge+")+g.logged(`msg="mail read" game="" from=`+realJudge) > 0 {
		t.Error("the log has a secret, or the judge read a probe")
	}
}
