package task_test

import (
	"strings"
	"testing"

	"glossa/internal/detect"
)

func TestLabelLanguageIsUnknownInDoubt(t *testing.T) {
	for labels, want := range map[string]string{
		"positive,negative": "en", "Gut,Schlecht": "de", "bueno,malo": "es",
		"良い,悪い": "ja", "긍정,부정": "ko", "baik,buruk": "id",
		"billing,delivery,other": "en", "Rechnung,Lieferung,Sonstiges": "de", "好评,差评": "zh-Hans",
		"positivo,negativo": "und", "0,1": "und", "A,B,C": "und", "": "und",
	} {
		if got := shipped().LabelLanguage(strings.Split(labels, ","),
			detect.Unknown, detect.Unknown).String(); got != want {
			t.Errorf("%s: got %s, want %s", labels, got, want)
		}
	}
	if got := shipped().LabelLanguage(nil, detect.Unknown, detect.Unknown).String(); got != "und" {
		t.Errorf("no labels: got %s", got)
	}
}

func TestLabelsThatCouldBeTheInstructionsOrEnglishAreNotTakenForAThirdLanguage(t *testing.T) {
	for _, c := range []struct {
		labels                     string
		instruction, content, want detect.Language
	}{
		{"urgent,routine", detect.English, detect.ByTag("de"), detect.English},
		{"agent,client", detect.English, detect.ByTag("fr"), detect.English},
		{"urgent,routine", detect.ByTag("ja"), detect.ByTag("ja"), detect.English},
		{"urgent,routine", detect.ByTag("fr"), detect.English, detect.ByTag("fr")},
		{"queja,consulta,elogio", detect.ByTag("es"), detect.ByTag("es"), detect.ByTag("es")},
		{"facture,livraison", detect.English, detect.ByTag("fr"), detect.ByTag("fr")},
		{"Beschwerde,Lob", detect.English, detect.English, detect.ByTag("de")},
		{"billing,sales", detect.ByTag("es"), detect.ByTag("es"), detect.English},
	} {
		if got := shipped().LabelLanguage(strings.Split(c.labels, ","), c.instruction, c.content); got != c.want {
			t.Errorf("%s, asked in %s: got %s, want %s", c.labels, c.instruction, got, c.want)
		}
	}
}

func TestSentimentNeedsTwoOpposites(t *testing.T) {
	for labels, want := range map[string][2]string{
		"NEGATIVE,Positive": {"Positive", "NEGATIVE"}, "좋은,나쁜": {"좋은", "나쁜"},
		"good,positive": {}, "good,bad,neutral": {}, "yes,no": {},
	} {
		if got := shipped().Sentiment(strings.Split(labels, ",")); got != want {
			t.Errorf("%s: got %q, want %q", labels, got, want)
		}
	}
}

func TestEnglishKnowsOnlyCommonLabels(t *testing.T) {
	for label, want := range map[string]string{
		"Schlecht": "bad", "négatif": "negative", "中立": "neutral", "Sí": "yes", "no": "no", "Rechnung": "",
	} {
		if got, ok := shipped().English(label); got != want || ok != (want != "") {
			t.Errorf("%s: got %q, %v", label, got, ok)
		}
	}
}

func TestSaysNotStated(t *testing.T) {
	for answer, want := range map[string]bool{
		"The passage does not say.": true, "Das wird im Text nicht erwähnt.": true, "文章には記載されていません。": true,
		"文中没有提到。": true, "El texto no lo dice.": true, "Le passage ne le précise pas.": true, "지문에 나와 있지 않습니다.": true,
		"Pedro Salas": false, "an unknown soldier": false, "": false,
		"It is not stated, but " + strings.Repeat("I would guess so. ", 30): false,
	} {
		if got := shipped().SaysNotStated(answer); got != want {
			t.Errorf("%.40q: got %v", answer, got)
		}
	}
}
