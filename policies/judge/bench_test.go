package judge

import (
	"strings"
	"testing"

	"glossa/internal/detect"
	"glossa/internal/prose"
)

// goodAnswers are model-written, and about 600 bytes each.
var goodAnswers = map[string]string{
	"en": "Bread rises because yeast feeds on the sugars in the flour and gives off carbon dioxide. The gluten in the dough traps that gas in thousands of small bubbles, which grow as the loaf rests in a warm place.\n\nFor a lighter loaf, knead the dough for about ten minutes and let it double in size before you shape it. A slow rise in the fridge takes longer, but it gives the crust more colour and the crumb a deeper flavour. Bake it in a hot oven with a tray of water underneath, so that the steam keeps the surface soft while the loaf expands. Let it cool on a rack for an hour before you cut the first slice.",
	"de": "Brot geht auf, weil die Hefe den Zucker im Mehl verbraucht und dabei Kohlendioxid abgibt. Das Gluten im Teig hält dieses Gas in Tausenden kleiner Blasen fest, die an einem warmen Ort langsam wachsen.\n\nFür ein lockeres Brot knetest du den Teig etwa zehn Minuten und lässt ihn auf die doppelte Größe aufgehen. Im Kühlschrank dauert das länger, aber die Kruste bekommt mehr Farbe und die Krume mehr Geschmack. Backe es im heißen Ofen mit einer Schale Wasser, damit der Dampf die Oberfläche weich hält. Lass es danach eine Stunde auf einem Gitter abkühlen, bevor du es anschneidest.",
	"ru": "Хлеб поднимается, потому что дрожжи питаются сахаром из муки и выделяют углекислый газ. Клейковина удерживает этот газ в тысячах мелких пузырьков.\n\nЧтобы хлеб получился пышным, месите тесто около десяти минут и дайте ему вырасти вдвое. Выпекайте его в горячей духовке с паром, а перед нарезкой остудите на решётке в течение часа.",
	"zh": "面包之所以会膨胀，是因为酵母分解面粉里的糖分并释放出二氧化碳。面团中的面筋把这些气体锁在成千上万个小气泡里，放在温暖的地方就会慢慢变大。\n\n想让面包更松软，可以先揉面十分钟左右，等面团发到两倍大再整形。放进冰箱低温发酵虽然更花时间，但表皮颜色更漂亮，味道也更浓郁。烘烤时在烤箱下层放一盘热水，蒸汽能让表面保持柔软。出炉以后请放在架子上冷却一个小时，然后再切片享用，这样口感最好。",
}

// tokens cuts a text roughly as a model's tokenizer does: a space starts a token, which has
// up to four characters, or up to two in a script without spaces.
func tokens(text string) (pieces []string) {
	start, length := 0, 0
	for i, r := range text {
		if i > start && (r == ' ' || r == '\n' || length >= 4) {
			pieces = append(pieces, text[start:i])
			start = i
			length = 0
		}
		length++
		if prose.Unspaced(detect.ScriptOf(r)) {
			length++
		}
	}
	return append(pieces, text[start:])
}

func BenchmarkGoodAnswer(b *testing.B) {
	lexicon()
	for tag, answer := range goodAnswers {
		r, pieces := expecting(tag), tokens(answer)
		b.Run(tag+"/whole", func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				judgeWhole(r, Options{}, answer)
			}
		})
		b.Run(tag+"/streamed", func(b *testing.B) {
			for b.Loop() {
				j := lexicon().Judge(r, Options{})
				for _, piece := range pieces {
					j.Write(piece)
				}
				j.Close()
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*len(pieces)), "ns/write")
		})
	}
}

// BenchmarkHostileAnswer shows that the cost per byte does not grow with the answer, even
// when it comes a byte at a time and the request has a megabyte to search.
func BenchmarkHostileAnswer(b *testing.B) {
	const quoted = "This is just an ordinary sentence in English. "
	r := expecting("de")
	r.Conversation = chat(strings.Repeat("Lorem ipsum dolor sit amet. ", 1<<20/28) + quoted)
	for name, unit := range map[string]string{
		"quotations": quoted, "one word": "a", "tags": "<a </thin", "spaces": " ",
		"brackets": "[", "names": "Anna Bell. ", "echoes": "Answer in ",
	} {
		for size, bytes := range map[string]int{"16KB": 16 << 10, "256KB": 256 << 10} {
			answer := strings.Repeat(unit, bytes/len(unit))
			b.Run(name+"/"+size, func(b *testing.B) {
				b.SetBytes(int64(len(answer)))
				for b.Loop() {
					j := lexicon().Judge(r, Options{Added: []string{"Answer in German."}})
					for i := range len(answer) {
						j.Write(answer[i : i+1])
					}
				}
			})
		}
	}
}

func BenchmarkNewLexicon(b *testing.B) {
	packs := library()
	for b.Loop() {
		NewLexicon(packs)
	}
}
