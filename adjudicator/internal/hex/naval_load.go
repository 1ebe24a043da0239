package hex

import (
	"slices"

	"umpire/adjudicator/internal/hex/board"
	"umpire/adjudicator/internal/hex/phrase"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/syntax"
	"umpire/adjudicator/internal/yamlfile"
)

type navalFile struct {
	OffMap      textAt   `yaml:"off-map-port"`
	EastCoast   numberAt `yaml:"east-coast-units"`
	Evacuations numberAt `yaml:"evacuations"`
	LandingDie  numberAt `yaml:"landing-die"`
	Shipping    struct {
		Port       textAt   `yaml:"port"`
		Chance     numberAt `yaml:"chance"`
		IfAttacked numberAt `yaml:"chance-if-attacked"`
		Delay      numberAt `yaml:"delay"`
		Units      numberAt `yaml:"units"`
	} `yaml:"shipping"`
	ForceZPoints numberAt `yaml:"force-z-points"`
	Interception []struct {
		Within   numberAt `yaml:"within"`
		Bold     numberAt `yaml:"bold"`
		Cautious numberAt `yaml:"cautious"`
		Risk     numberAt `yaml:"risk"`
	} `yaml:"interception"`
	Submarines struct {
		Option textAt   `yaml:"option"`
		Chance numberAt `yaml:"chance"`
	} `yaml:"submarines"`
	Results yamlfile.At[[]fate] `yaml:"results"`
}

func (l *loader) navy(f *navalFile) *navy {
	r := &seaRules{
		offMap:         l.offMapPort(f.OffMap),
		eastLift:       l.number(f.EastCoast, "east-coast-units", 1, mostFactor),
		evacuations:    l.number(f.Evacuations, "evacuations", 0, mostFactor),
		beachDie:       l.number(f.LandingDie, "landing-die", -mostDie, 0),
		harbour:        l.town(f.Shipping.Port, "port"),
		capture:        l.number(f.Shipping.Chance, "chance", 0, percent),
		captureStormed: l.number(f.Shipping.IfAttacked, "chance-if-attacked", 0, percent),
		delay:          l.number(f.Shipping.Delay, "delay", 0, mostTurns),
		westLift:       l.number(f.Shipping.Units, "units", 1, mostFactor),
		forceZPoints:   l.number(f.ForceZPoints, "force-z-points", 0, mostFactor),
	}
	l.harbours(r, f)
	l.interceptionTable(r, f)
	if r.submarines = l.option(f.Submarines.Option); r.submarines != nil {
		r.submarineChance = l.number(f.Submarines.Chance, "chance", 0, percent)
	}
	return &navy{seaRules: r}
}

func (l *loader) offMapPort(at textAt) place {
	name := l.text(at, "off-map-port")
	boxes := l.board.OffMap()
	port := box{name: name, side: l.sides[0]}
	if i := slices.IndexFunc(boxes, func(b board.OffMap) bool { return b.Name == name }); i >= 0 {
		port.at = boxes[i].At
	} else if name != "" {
		l.fail(at.Line, "the map has no %s under \"off-map\"", prose.Quote(name))
	}
	l.boxes = append(l.boxes, port)
	l.landmarks = append(l.landmarks, phrase.Fold(syntax.FoldedWords(name)))
	return firstBox - place(len(l.boxes)-1)
}

func (l *loader) harbours(r *seaRules, f *navalFile) {
	bases := 0
	for _, town := range l.board.Towns() {
		if town.Port == nil {
			continue
		}
		r.ports = append(r.ports, town.Hex)
		switch town.Port.Coast {
		case "":
			r.base, bases = town.Hex, bases+1
		case eastCoast, westCoast:
		default:
			l.fail(f.OffMap.Line, "naval movement knows the coasts east and west, but the map puts %s on %s", town.Name, prose.Quote(town.Port.Coast))
		}
	}
	if bases != 1 {
		l.fail(f.OffMap.Line, "naval movement needs one port on neither coast, and the map has %d", bases)
	}
	if r.harbour != nowhere && !slices.Contains(r.ports, r.harbour) {
		l.fail(f.Shipping.Port.Line, "%s is not a port", l.name(r.harbour))
	}
}

func (l *loader) interceptionTable(r *seaRules, f *navalFile) {
	const farthest = 20000 // kilometres
	if len(f.Interception) == 0 {
		l.fail(l.near, "\"interception\" is missing")
	}
	nearest := 0
	for _, row := range f.Interception {
		r.bands = append(r.bands, band{
			within:   l.number(row.Within, "within", nearest, farthest),
			bold:     l.number(row.Bold, "bold", 0, percent),
			cautious: l.number(row.Cautious, "cautious", 0, percent),
			risk:     l.number(row.Risk, "risk", 0, percent),
		})
		nearest = row.Within.Value + 1
	}
	r.fates = f.Results.Value
	if l.present(f.Results.Line, "results") && len(r.fates) != faces {
		l.fail(f.Results.Line, "\"results\" needs one for each of the %d faces of the die, and has %d", faces, len(r.fates))
	}
	for _, fate := range r.fates {
		if fate != lands && fate != turnsBack && fate != losesStep && fate != sinks {
			l.fail(f.Results.Line, "an intercepted unit %s, %s, %s or %s; not %s", lands, turnsBack, losesStep, sinks, prose.Quote(string(fate)))
		}
	}
}
