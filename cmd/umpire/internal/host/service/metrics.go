package service

import (
	"net/http"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"umpire/cmd/umpire/internal/host/disk"
	"umpire/store"
)

// The pages may be public, so a label's values are only ever those written here.

func newCommitTimes() prometheus.Histogram {
	return prometheus.NewHistogram(prometheus.HistogramOpts{
		Name: "umpire_commit_duration_seconds", Help: "Time to write and sync a transaction.", Buckets: prometheus.ExponentialBuckets(0.00025, 4, 8),
	})
}

// observeCommit is the judge.Config.Commit that times and counts each write.
func (s *Service) observeCommit(b store.Batch, write func() error) error {
	began := time.Now()
	err := write()
	s.commitTimes.Observe(time.Since(began).Seconds())
	s.commits.observe(err)
	if err == nil && b.Mail != nil {
		s.received.Add(1)
	}
	return err
}

func (s *Service) metrics() http.Handler {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}), s.commitTimes, collector{s})
	return promhttp.HandlerFor(registry, promhttp.HandlerOpts{MaxRequestsInFlight: 4, Timeout: 30 * time.Second})
}

// collector reads the service at each scrape.
type collector struct{ service *Service }

// Describe sends nothing, which makes this an unchecked collector.
func (collector) Describe(chan<- *prometheus.Desc) {}

func (c collector) Collect(out chan<- prometheus.Metric) {
	s := c.service
	metric := func(kind prometheus.ValueType) func(name, help string, value float64, labels prometheus.Labels) {
		return func(name, help string, value float64, labels prometheus.Labels) {
			out <- prometheus.MustNewConstMetric(prometheus.NewDesc("umpire_"+name, help, nil, labels), kind, value)
		}
	}
	gauge, counter := metric(prometheus.GaugeValue), metric(prometheus.CounterValue)
	sending, rounds := s.relay.Health(), s.rounds.state()

	gauge("healthy", "1 while /healthz answers ok.", float64(1-min(len(s.problems()), 1)), nil)
	counter("mails_received_total", "Mails read and committed.", float64(s.received.Load()), nil)
	for result, n := range map[string]uint64{"sent": sending.Sent, "failed": sending.Failed, "deferred": sending.Deferred} {
		counter("deliveries_total", "Tries to send a mail, by result.", float64(n), prometheus.Labels{"result": result})
	}
	for job, v := range map[string]jobState{"inbox": rounds, "commit": s.commits.state(), "backup": s.backups.state()} {
		counter("failures_total", "Tries that failed, by kind of work.", float64(v.failures), prometheus.Labels{"work": job})
	}
	gauge("outbox_notices", "Notices that are committed and not yet sent.", float64(s.Judge.Unsent()), nil)
	gauge("mails_stuck", "Mails that their recipients' servers put off.", float64(len(sending.Stuck)), nil)
	gauge("inbox_read_timestamp_seconds", "When the inbox was last read to its end, or 0.", unixSeconds(rounds.lastSuccess), nil)
	if free, err := disk.Free(s.config.Dir); err == nil {
		gauge("disk_free_bytes", "Room on the data folder's disk.", float64(free), nil)
	}

	overview, err := s.Judge.Overview()
	if err != nil {
		return // the metrics above still show the failure
	}
	states := map[string]float64{"running": 0, "waiting": 0, "over": 0}
	for _, game := range overview.Games {
		switch {
		case game.Hidden(): // or the counts would show a stranger that it exists, and when it is paused or ends
		case game.Over:
			states["over"]++
		case game.Due.IsZero():
			states["waiting"]++
		default:
			states["running"]++
		}
	}
	for state, n := range states {
		gauge("games", "Games, less private ones that have started, whose clock is running, that are waiting with no clock, or are over.", n, prometheus.Labels{"state": state})
	}
	gauge("games_stalled", "Games whose clock has stopped on a fault.", float64(len(s.Judge.Stalled())), nil)
	gauge("mails_set_aside", "Mails that the judge could not handle.", float64(len(overview.SetAside)), nil)
	gauge("backup_timestamp_seconds", "When the last scheduled backup was taken, or 0.", unixSeconds(s.schedule().Latest(time.Now()).Taken), nil)
}

func unixSeconds(t time.Time) float64 { return float64(max(t.Unix(), 0)) }
