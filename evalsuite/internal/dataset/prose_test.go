package dataset

import (
	"slices"
	"strings"
	"testing"
)

func TestHasPronounFindsTheWholeWordOnly(t *testing.T) {
	for text, want := range map[string]bool{
		"Я дома": true, "это я.": true, "(я)": true, "моя яблоня": false, "5-я улица": false,
	} {
		if HasPronoun(text) != want {
			t.Errorf("%q: want %v", text, want)
		}
	}
}

func TestProseKeepsWhatPassesTheStudysFilters(t *testing.T) {
	const long = "и долго смотрел на тихую воду у старой мельницы"
	book := strings.Join([]string{
		"Глава первая",
		"Он сел " + long + ". Коротко. Учитель А. Б. Седов встал " + long + "!",
		"— Я ждал " + long + ". Потом ушёл " + long + ".",
		"Он сказал «да» " + long + ". Он сказал merci " + long + ". Иди, — сказал он " + long + ".",
		"Отец — старый рыбак, он вставал ещё до рассвета, шёл на берег", long + ".",
	}, "\r\n")
	_, items := open(t, Commas, ownFile(t, "book.txt", book))
	var got []string
	for _, item := range items {
		got = append(got, strings.Replace(item.Text, long, "~", 1))
	}
	want := []string{"Он сел ~.", "Учитель А. Б. Седов встал ~!", "Отец — старый рыбак, он вставал ещё до рассвета, шёл на берег ~."}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestProseIsThinnedToTheStudysProportions(t *testing.T) {
	var book strings.Builder
	for start, count := range map[string]int{"Я сел,": 63, "Я сел": 30, "Он сел,": 200, "Он сел": 50} {
		book.WriteString(strings.Repeat(start+" и долго смотрел на тихую воду у старой мельницы.\n", count))
	}
	_, items := open(t, Commas, ownFile(t, "book.txt", book.String()))
	checkStudyProportions(t, items, 0.001)
}
