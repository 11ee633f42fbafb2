package experiment

import (
	"errors"
	"fmt"
	"math"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"glossa/internal/wire"
	"glossa/proxy/internal/record"
)

func testSets(name string) (Set, error) {
	name = strings.ToLower(name)
	switch name {
	case "observe", "bypass":
		return Set{Name: name}, nil
	case "default":
		return Set{Name: name, Settings: map[string]any{"guard": map[string]any{"retries": 2}}}, nil
	}
	return Set{}, errors.New("no such set")
}

// declaration returns two even arms, after any changes.
func declaration(changes ...func(*Declaration)) Declaration {
	d := Declaration{
		Definition: Definition{
			ID: "exp1", Arms: []Arm{{Name: "control", Policy: "observe"}, {Name: "guarded", Policy: "default"}},
		},
	}
	for _, change := range changes {
		change(&d)
	}
	return d
}

func declare(t testing.TB, changes ...func(*Declaration)) *Experiment {
	t.Helper()
	e, err := New(declaration(changes...), testSets)
	if err != nil {
		t.Fatal(err)
	}
	return e
}

func TestBadDeclarationsNameTheirKey(t *testing.T) {
	for want, change := range map[string]func(*Declaration){
		`id: "" is not a name`:         func(d *Declaration) { d.ID = "" },
		`id: "=1+1" is not a name`:     func(d *Declaration) { d.ID = "=1+1" },
		"share: 10 is not between":     func(d *Declaration) { d.Share = new(10.0) },
		"share: NaN":                   func(d *Declaration) { d.Share = new(math.NaN()) },
		"horizon: -1":                  func(d *Declaration) { d.Horizon = -1 },
		"arms: there are 1":            func(d *Declaration) { d.Arms = d.Arms[:1] },
		"arms[1].policy: no such set":  func(d *Declaration) { d.Arms[1].Policy = "best" },
		"arms[1].name: another arm":    func(d *Declaration) { d.Arms[1].Name = "control" },
		`arms[1].name: "a\nb"`:         func(d *Declaration) { d.Arms[1].Name = "a\nb" },
		"arms[1].weight: 0":            func(d *Declaration) { d.Arms[0].Weight = 9 },
		"arms[0].weight: +Inf":         func(d *Declaration) { d.Arms[0].Weight = math.Inf(1) },
		`target.languages: "klingon"`:  func(d *Declaration) { d.Target.Languages = []string{"klingon"} },
		`target.tasks: "dance"`:        func(d *Declaration) { d.Target.Tasks = []string{"dance"} },
		`primary: "helpful" is not a`:  func(d *Declaration) { d.Primary = "helpful" },
		"primary: wrong_language is n": func(d *Declaration) { d.Arms[0].Policy = "bypass" },
		"guardrails[0].metric": func(d *Declaration) {
			d.Guardrails = []Guardrail{{Metric: "speed", Margin: 1}}
		},
		"guardrails[0]: set margin": func(d *Declaration) { d.Guardrails = []Guardrail{{Metric: "tokens"}} },
		"guardrails: there are 17":  func(d *Declaration) { d.Guardrails = make([]Guardrail, 17) },
		`lower_is_better: "errors"`: func(d *Declaration) { d.LowerIsBetter = []string{"errors"} },
	} {
		if _, err := New(declaration(change), testSets); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want %s...", err, want)
		}
	}
}

func TestAChangeIsRefusedWithItsReason(t *testing.T) {
	original := declare(t)
	for want, change := range map[string]func(*Declaration){
		"arms[1].weight was 1 and is now 3": func(d *Declaration) {
			d.Arms[0].Weight, d.Arms[1].Weight = 1, 3
		},
		"arms[1].policy was default and is now obser": func(d *Declaration) { d.Arms[1].Policy = "observe" },
		"target.languages[0] was unset and is now th": func(d *Declaration) { d.Target.Languages = []string{"th"} },
		"primary was wrong_language and is now token": func(d *Declaration) { d.Primary = "tokens" },
	} {
		changed := declare(t, change)
		err := changed.Continues(&original.Definition)
		if !errors.Is(err, ErrChanged) || !strings.Contains(err.Error(), want) || changed.Digest == original.Digest {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestRewordingAndANewShareAreNoChange(t *testing.T) {
	original := declare(t, func(d *Declaration) { d.Target.Languages = []string{"de", "th"} })
	reworded := declare(t, func(d *Declaration) {
		d.Share = new(0.5)
		d.Primary = WrongLanguage
		d.Target.Languages = []string{"TH", "de-AT", "de"}
		d.Arms[0].Weight, d.Arms[1].Weight, d.Arms[1].Policy = 1, 1, "Default"
	})
	if err := reworded.Continues(&original.Definition); err != nil || reworded.Digest != original.Digest {
		t.Errorf("%v; digests %s and %s", err, original.Digest, reworded.Digest)
	}
}

func assign(request Request, experiments ...*Experiment) record.Assignment {
	assignment, _ := Assign(experiments, &request)
	return assignment
}

func TestAssignmentFollowsThePublishedHash(t *testing.T) {
	thirds := declare(t, func(d *Declaration) { d.Arms = append(d.Arms, Arm{Name: "third", Policy: "default"}) })
	for unit, want := range map[string]string{"user-1": "control", "user-2": "guarded", "ผู้ใช้": "third"} {
		if got := assign(Request{Header: unit}, thirds).Arm; got != want {
			t.Errorf("%s is in %s, want %s", unit, got, want)
		}
	}
	for share, want := range map[float64]string{0: "", 0.73: "", 0.74: "control"} {
		if got := assign(Request{User: "user-1"},
			declare(t, func(d *Declaration) { d.Share = &share })).Arm; got != want {
			t.Errorf("at a share of %v, user-1 is in %q, want %q", share, got, want)
		}
	}
}

func conversation(turns ...string) *wire.Conversation {
	c := &wire.Conversation{Messages: []wire.Message{wire.NewMessage(wire.System, turns[0])}}
	for i, text := range turns[1:] {
		c.Messages = append(c.Messages, wire.NewMessage(wire.User+wire.Role(i%2), text))
	}
	return c
}

func TestTheUnitComesFromTheFirstSourceThatIsSet(t *testing.T) {
	e, talk := declare(t), conversation("Be brief.", "Hallo")
	named := assign(Request{Header: "a"}, e).Unit
	for want, request := range map[record.UnitSource]Request{
		record.FromHeader:           {Header: "a", SafetyIdentifier: "b", User: "c", Conversation: talk},
		record.FromSafetyIdentifier: {SafetyIdentifier: "a", User: "c", Conversation: talk},
		record.FromUser:             {User: "a", Conversation: talk},
		record.FromConversation:     {Conversation: talk},
	} {
		if got := assign(request, e); got.Source != want || (got.Unit == named) == (want == record.FromConversation) {
			t.Errorf("got %+v, want a unit from %s", got, want)
		}
	}
}

func TestAConversationKeepsItsUnitAsItGrows(t *testing.T) {
	e := declare(t)
	rapid.Check(t, func(t *rapid.T) {
		turns := rapid.SliceOfN(rapid.String(), 2, 8).Draw(t, "turns")
		unit := func(turns ...string) uint64 { return assign(Request{Conversation: conversation(turns...)}, e).Unit }
		if unit(turns...) != unit(turns[:2]...) || unit(turns[0], turns[1]+"?") == unit(turns...) ||
			unit(turns[0]+"!", turns[1]) == unit(turns...) {
			t.Fatal("the unit does not go by the opening turns alone")
		}
	})
}

func TestTheFirstExperimentThatFitsTakesTheRequest(t *testing.T) {
	narrow := declare(t, func(d *Declaration) {
		d.ID, d.Target = "narrow", Target{Models: []string{"qwen*"}, Languages: []string{"th"}, Tasks: []string{"chat"}}
	})
	wide := declare(t)
	for request, want := range map[Request]string{
		{Model: "Qwen3", Language: "th", Task: "chat"}:    "narrow",
		{Model: "llama", Language: "th", Task: "chat"}:    "exp1",
		{Model: "qwen3", Language: "any", Task: "chat"}:   "exp1",
		{Model: "qwen3", Language: "th", Task: "extract"}: "exp1",
	} {
		request.User = "u"
		if assign(request, narrow, wide).Experiment != want {
			t.Errorf("%+v is not in %s", request, want)
		}
	}
	wide.Stop()
	if assign(Request{User: "u"}, wide).Arm != "" {
		t.Error("a stopped experiment still enrols")
	}
}

func TestRaisingTheShareMovesNobody(t *testing.T) {
	small, large := declare(t, func(d *Declaration) { d.Share = new(0.2) }), declare(t,
		func(d *Declaration) { d.Share = new(0.6) })
	enrolled := 0
	for i := range 2000 {
		request := Request{User: fmt.Sprint("user-", i)}
		if before := assign(request, small); before.Arm != "" {
			enrolled++
			if before != assign(request, large) {
				t.Fatalf("%s moved", request.User)
			}
		}
	}
	if enrolled < 340 || enrolled > 460 {
		t.Errorf("%d of 2000 are enrolled at a share of 0.2", enrolled)
	}
}
