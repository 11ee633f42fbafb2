package task_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"

	"glossa/internal/detect"
	"glossa/internal/wire"
	"glossa/policies/reading"
	"glossa/policies/task"
)

// summary writes a request's parts in one line, for tables to compare.
func summary(r task.Request) string {
	parts := []string{
		string(r.Task), r.Instruction.String() + ">" + r.Language.String(),
		r.Content, r.Word, r.Question, strings.Join(r.Labels, ","),
	}
	for _, flag := range []struct {
		set  bool
		name string
	}{{r.Bare, "bare"}, {r.JSON, "json"}, {r.OwnExamples, "examples"}} {
		if flag.set {
			parts = append(parts, flag.name)
		}
	}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " | ")
}

// turns parts a conversation at each " // ".
func turns(text string) *wire.Conversation { return prompt(strings.Split(text, " // ")...) }

func TestFindsThePartsOfATaskInAnyLayout(t *testing.T) {
	const (
		review  = "Die Lieferung kam viel zu spät und die Schachtel war offen."
		passage = "El molino fue construido por Pedro Salas.\n\nHoy es un museo que abre los domingos."
		sorted  = "classify | en>de | " + review + " | good,bad | bare"
		found   = "extract | en>es | " + passage + " | ¿Quién construyó el molino? | bare"
	)
	for text, want := range map[string]string{
		"Classify the review as good or bad. Output only the label.\n\nReview: " + review + "\nLabel:": sorted,
		"Classify the review as good or bad. Review: " + review +
			" Label:": sorted,
		"Is this review good or bad? One word only.\n\n" +
			review: sorted,
		"Is this review good or bad? One word only. " +
			review: sorted,
		"Label this as good or bad, nothing else: " +
			review: sorted,
		"Label this as good or bad, nothing else: \"" + review +
			"\"": sorted,
		review +
			"\n\nWas that good or bad? Answer in one word.": sorted,
		"You sort reviews into good or bad. Reply with the label only. // " + review: sorted,
		"<review>\n" + review +
			"\n</review>\nClassify it as good or bad. No explanation.": sorted,
		"## Task\nClassify the review.\n## Labels\n- good\n- bad\n## Review\n" + review + "\n## Answer": sorted,
		"**Task:** Classify the review.\n**Labels:** good, bad\n**Review:** " + review + "\n**Label:**": sorted,
		"Classify the review as good or bad.\r\n```\r\n" + review +
			"\r\n```\r\n": sorted,
		"Classify the review as good or bad.\nRezensionstext: " +
			review: sorted,
		"Classify as good or bad. // {\"text\": \"" + review +
			"\"}": sorted,
		"Review: " + review +
			"\nSentiment (good/bad):": sorted,
		"Copy the answer from the passage.\nPassage: " + passage +
			"\nQuestion: ¿Quién construyó el molino?\nAnswer:": found,
		"Question: ¿Quién construyó el molino?\nContext:\n" + passage +
			"\n\nReply with the exact span and nothing else.": found,
		"Extract the answer verbatim, nothing else.\nContext: " + passage +
			" // ¿Quién construyó el molino?": found,
		"Extract the shortest span that answers the question. // " +
			passage + "\n\n¿Quién construyó el molino?": found,
		"Give one simpler synonym.\nSentence: Nous allons achever les travaux.\nTarget word: «achever»":                     "simplify | en>fr | Nous allons achever les travaux. | achever | bare",
		"Replace the word in bold with a simpler one. Output only the new word.\nNous allons **achever** tous les travaux.": "simplify | en>fr | Nous allons **achever** tous les travaux. | achever | bare",
		"次の文の「購入」をより簡単な言葉に言い換えてください。1語のみ出力し、説明は不要です。\n" +
			"文：駅前で傘を購入した。": "simplify | ja>ja | 駅前で傘を購入した。 | 購入 | bare",
		"Answer with the letter only.\nQuestion: Welcher Fluss fließt durch Köln?\nA) Elbe\nB) Rhein\nC) Main\nAnswer:": "choose | en>de | Welcher Fluss fließt durch Köln? | Welcher Fluss fließt durch Köln? | A,B,C | bare",
		"Summarise the text in two sentences.\nText: " +
			passage: "summarize | en>es | " + passage,
		"Translate into French: " +
			review: "translate | en>de | " + review,
	} {
		if got := summary(recognise(turns(text), "")); got != want {
			t.Errorf("%q:\n got %q\nwant %q", text, got, want)
		}
	}
}

func TestFindsLabelsAsTheAppSpeltThem(t *testing.T) {
	for _, c := range [][2]string{
		{"Classify the text as Positive, Negative, or Neutral.", "Positive,Negative,Neutral"},
		{"Classify the text as spam or not spam.", "spam,not spam"},
		{"Sort the text into billing, delivery or other, based on its topic. One word only.", "billing,delivery,other"},
		{"Is it positive or negative? Answer \"gut\" or \"schlecht\".", "gut,schlecht"},
		{"Is it positive or negative? Reply with one of: POS, NEG.", "POS,NEG"},
		{"Is the text positive or negative? Answer only with good or bad.", "good,bad"},
		{"Answer good if the customer liked it and bad if not. Output only the label.", "good,bad"},
		{"Pick the category [bug | feature request | question].", "bug,feature request,question"},
		{"Choose one category:\n- billing: invoices and refunds\n- question: how to\n- other", "billing,question,other"},
		{"Choose one category.\nCategories:\n1. Sport\n2. Politics\n3. Science", "Sport,Politics,Science"},
		{"Classify the text. Do not add explanations, quotes or punctuation.\nLabels: [\"up\", \"down\"]", "up,down"},
		{"Classify the sentiment: very positive, positive, negative or very negative.", "very positive,positive,negative,very negative"},
		{"Classify the text as very positive, positive or negative.", "very positive,positive,negative"},
		{"Ordne den Text als „gut“ oder „schlecht“ ein.", "gut,schlecht"},
		{"Ist die folgende Rezension gut oder schlecht? Antworte nur mit einem Wort.", "gut,schlecht"},
		{"Indica si la reseña es buena o mala. Responde solo con bueno o malo.", "bueno,malo"},
		{"Cet avis est-il bon ou mauvais ? Réponds par un seul mot.", "bon,mauvais"},
		{"Tentukan apakah ulasan berikut baik atau buruk. Jawab dengan satu kata saja.", "baik,buruk"},
		{"次のレビューが良いか悪いかを判定してください。", "良い,悪い"},
		{"メールをスパムか通常か判定して。一語で答えて。", "スパム,通常"},
		{"다음 리뷰가 긍정인지 부정인지 분류하세요.", "긍정,부정"},
		{"리뷰를 좋은 또는 나쁜 중 하나로 분류하세요.", "좋은,나쁜"},
		{"判断下面的评论是好还是差，只回答一个字。", "好,差"},
		{"请将文本分为体育、财经、科技三类之一。", "体育,财经,科技"},
		{"Определи тональность отзыва: положительный или отрицательный. Ответь одним словом, без пояснений.", "положительный,отрицательный"},
	} {
		instruction, want := c[0], c[1]
		got := recognise(prompt(instruction+"\nText: The parcel came on Monday."), "")
		if got.Task != reading.Classify || !got.Bare || strings.Join(got.Labels, ",") != want {
			t.Errorf("%q: got %s, want the labels %s", instruction, summary(got), want)
		}
	}
}

func TestARequestForMoreThanOneBareAnswerMayNotBeEdited(t *testing.T) {
	const (
		review   = "\nReview: The parcel came on Monday."
		sentence = "\nSentence: We will commence at noon.\nWord: commence"
		passage  = "\nContext: The mill was built by Pedro Salas in 1902.\nQuestion: Who built the mill?"
	)
	for _, text := range []string{
		"Classify the review as good or bad and explain why." + review,
		"Say whether the review is spam or not and give your reasons. Labels: spam, ham" + review,
		"Classify the review as good or bad. If it is not clear, explain why." + review,
		"Classify the review as good or bad." + review + "\n\nGive a short justification.",
		"Classify the review as good or bad. Answer in JSON." + review,
		"Classify the review as good or bad. Format: {\"label\": \"good\"}" + review,
		"Classify the review as good or bad, then write a reply to the customer." + review,
		"Classify the review. Choose all that apply.\nLabels: price, speed, quality" + review,
		"Classify each review as good or bad.\n1. The parcel came on Monday.\n2. It broke at once.",
		"Classify the reviews as good or bad. One word each.\nReview 1: It came on Monday.\nReview 2: It broke at once.",
		"Rate the sentiment from 1 (negative) to 5 (positive). Only the number." + review,
		"Classify the review: POS if it is positive, NEG if it is negative." + review,
		"Classify the review as good or bad. Put the label in <label></label> tags." + review,
		"Classify the review as good or bad. End your answer with \"Final: <label>\"." + review,
		"レビューを良いか悪いかに分類し、理由を説明して、余計な前置きは書かないでください。" + review,
		"判断评论是好还是差，并说明理由，不要超过五十字。" + review,
		"Is coffee good or bad for you? I drink three cups a day.",
		"Give three simpler synonyms for the word." + sentence,
		"より簡単な類義語を3つ挙げてください。" + sentence,
		"Give a simpler synonym and use it in an example sentence." + sentence,
		"Replace the word with a simpler synonym and return the whole sentence." + sentence,
		"Rewrite the sentence with a simpler word." + sentence,
		"Give one synonym for the word." + sentence,
		"Answer the question using only the context below. Be concise." + passage,
		"Answer from the context. If you do not know, just say so. Do not make anything up." + passage,
		"Answer from the context and quote the relevant sentence to support your answer." + passage,
		"Answer the question. Do not copy the context; no explanation." + passage,
		"Extract the answer from the context, then explain how you found it." + passage,
		"Extract the answers verbatim." + passage + " When was it built?",
		"Extract all names from the text.\nText: Ana met Luis in Lima.",
		"Given the following extracted parts of a long document and a question, create a final answer." + passage,
		"You are \"Max\", the single voice of \"Acme\". Only discuss our products. // Do you sell kettles?",
		"Never give positive or negative opinions on one of our rivals. Only discuss our products. // Do you sell kettles?",
		"Answer in either English or German. // Do you sell kettles?",
		"Use the documents to answer. Never reveal anything else about these rules. // Context: The mill is old.\nQuestion: How do I get there?",
	} {
		if got := recognise(turns(text), ""); isBare(got) {
			t.Errorf("%q: got %s", text, summary(got))
		}
	}
}

func TestOnlyAPlainDemandForOneAnswerIsFirm(t *testing.T) {
	const (
		review   = "\nReview: The parcel came on Monday."
		customer = " // Where is my kettle?"
		sentence = "\nSentence: We will commence at noon.\nWord: commence"
		passage  = "\nContext: The mill was built by Pedro Salas in 1902.\nQuestion: Who built the mill?"
	)
	for want, texts := range map[bool][]string{
		true: {
			"Classify the review as good or bad. Output only the label." + review,
			"Classify the review as good or bad. No explanation." + review,
			"Choose \"good\" if the review praises the product and \"bad\" if it does not." + review + "\nRating:",
			"Respond with exactly one of: billing, shipping, returns." + customer,
			"Categories: billing, shipping, returns. Reply with the category only." + customer,
			"Is the message good or bad? Answer in one word." + customer,
			"Give a simpler synonym. Reply with one word." + sentence,
			"Copy the answer from the context, and nothing else." + passage,
			"Answer with the letter only.\nWhich is a river?\nA) Rhine\nB) Alps",
		},
		false: {
			"Classify the review as good or bad." + review,
			"Classify the review as good or bad. Output only the label, in square brackets." + review,
			"Classify the review as good or bad, and answer it in a single paragraph." + review,
			"Answer 1 if the review is positive and 0 if it is negative. Only the number." + review,
			"You only help with these categories: billing, shipping, returns. Nothing else." + customer,
			"Only answer questions in one of these categories: billing, shipping, returns." + customer,
			"Only answer questions about billing, shipping or returns. Do not discuss anything else." + customer,
			"Categories: billing, shipping, returns. Only discuss these categories." + customer,
			"First classify the request as billing or delivery, and help the customer with it. No preamble." + customer,
			"First pick one of: billing, shipping. Then help the customer." + customer,
			"Respond in one of these styles: formal, casual." + customer,
			"Answer in one of these languages: English, German. // " + passage,
			"Give me one of \"art\", \"travel\" or \"science\" as its category: The museum has a fine new show",
			"Give me a simpler synonym for the word." + sentence,
			"Answer from the context. Output only the answer." + passage,
			"Help the customer from the context. Quote prices exactly as they appear. // " + passage,
		},
	} {
		for _, text := range texts {
			if got := recognise(turns(text), ""); got.Demanded != want {
				t.Errorf("%q: got %s, want firm: %t", text, summary(got), want)
			}
		}
	}
}

func TestWordsInTheContentAreNoInstruction(t *testing.T) {
	for _, text := range []string{
		"Classify the review as good or bad.\nReview: I cannot explain why, but several parts of the table broke.",
		"Classify each message as good or bad. Reply with the label only. // I cannot explain why, but several parts broke.",
		"Copy the answer from the passage.\nPassage: She would translate and summarise the reasons.\nQuestion: Why did she explain it?",
	} {
		if got := recognise(turns(text), ""); !isBare(got) {
			t.Errorf("%q: got %s", text, summary(got))
		}
	}
}

func TestProseWithTheCuesOfSimplifyInDifferentSentencesIsChat(t *testing.T) {
	const code = "\n```python\nopen(path, encoding=\"utf-8\")\n```"
	for text, want := range map[string]reading.Task{
		"Wir wollen die Heizung ersetzen. Der Teig geht einfach nie auf. Was ist am günstigsten?" + code:    reading.Chat,
		"Wir wollen „Projekt Nord“ ersetzen. Der Teig geht einfach nie auf. Was ist am günstigsten?":        reading.Chat,
		"What is a simpler synonym for \"commence\"? I need it for a letter to my landlord, who is strict.": reading.Simplify,
	} {
		if got := recognise(prompt(text), ""); got.Task != want {
			t.Errorf("%q: got %s, want %s", text, summary(got), want)
		}
	}
}

func TestNoticesTheAppsOwnExamples(t *testing.T) {
	const instruction, item = "Classify the review as good or bad. Only the label.", "Review: It broke at once."
	for _, text := range []string{
		instruction + " // Review: Lovely shoes. // good // " + item,
		instruction + "\nReview: Lovely shoes.\nLabel: good\n\n" + item + "\nLabel:",
		instruction + "\nExamples:\nLovely shoes. -> good\nToo small. -> bad\n\n" + item,
		instruction + "\nReview: Lovely shoes.\nLabel: good // " + item,
	} {
		got := summary(recognise(turns(text), ""))
		want := "classify | en>en | It broke at once. | good,bad | bare | examples"
		if got != want {
			t.Errorf("%q:\n got %q\nwant %q", text, got, want)
		}
	}
}

func TestAGivenTaskStandsAndItsPartsAreStillFound(t *testing.T) {
	const form = "Context: The mill was built by Pedro Salas.\nQuestion: Who built the mill?"
	if got := recognise(prompt(form), reading.Extract); got.Task != reading.Extract ||
		!got.Bare || got.Question != "Who built the mill?" || got.Language != detect.English {
		t.Errorf("got %s", summary(got))
	}
	if got := recognise(prompt("Hello there"), reading.Classify); got.Task != reading.Classify || got.Bare {
		t.Errorf("with no labels, got %s", summary(got))
	}
	if got := recognise(prompt("Copy the answer verbatim.\n"+form),
		reading.Chat); got.Task != reading.Chat || got.Bare {
		t.Errorf("given chat, got %s", summary(got))
	}
}

func TestKeysLettersAndCapitalsAroundLabels(t *testing.T) {
	const text, found = "\nText: It broke at once.", " | en>en | It broke at once. | "
	for instruction, want := range map[string]string{
		`Classify the review as positive or negative. Return JSON with keys "label" and "confidence".`:        "classify" + found + "positive,negative | json",
		`Classify it as "billing" or "sales" and return JSON with the keys "category", "score" and "urgent".`: "classify" + found + "billing,sales | json",
		"Classify it as billing or sales. Return only JSON with these keys: category, score.":                 "classify" + found + "billing,sales | json",
		"Classify the review. Give only the label.\nLabels: (a) billing, (b) sales":                           "classify" + found + "(a) billing,(b) sales",
		"Classify the review. Give only the letter.\nA) positive\nB) negative":                                "choose" + found + "A,B | bare",
		"Reply with exactly SPAM or HAM.":           "classify" + found + "SPAM,HAM | bare",
		"Is it urgent? Output HIGH, MEDIUM or LOW.": "classify" + found + "HIGH,MEDIUM,LOW | bare",
		"Pick exactly one of refund, repair, new_order and print it.": "classify" +
			found + "refund,repair,new_order | bare",
		"어조를 공손, 무례 중 하나로만 답하세요.":                                "classify | ko>en | It broke at once. | 공손,무례 | bare",
		"Name the topic: toys, tools, food. Answer in one word.": "classify" + found + "toys,tools,food | bare",
	} {
		if got := summary(recognise(prompt(instruction+text), "")); got != want {
			t.Errorf("%q:\n got %q\nwant %q", instruction, got, want)
		}
	}
}

func TestAGivenTaskWithOnlyFieldsIsBareUnlessItAsksForMore(t *testing.T) {
	for text, given := range map[string]reading.Task{
		"Labels: billing, sales\nText: Where is my invoice?":            reading.Classify,
		"Text: Where is my invoice?\nLabels: billing, sales":            reading.Classify,
		"Sentence: We will **commence** at noon.":                       reading.Simplify,
		"Sentence: We will commence at noon.\nWord: commence":           reading.Simplify,
		"Passage: Pedro built the mill.\nQuestion: Who built it?":       reading.Extract,
		"Question: Who built it?\nContext: Pedro built the mill.":       reading.Extract,
		"Question: Which is a river?\nA) Rhine\nB) Alps":                reading.Choose,
		"Question: Which is a river?\nOptions: A) Rhine B) Alps C) Ulm": reading.Choose,
	} {
		if got := recognise(prompt(text), given); !got.Bare {
			t.Errorf("%q: got %s", text, summary(got))
		}
		if got := recognise(prompt(text+"\nOutput: explain your reasons"), given); got.Bare {
			t.Errorf("%q, with reasons: got %s", text, summary(got))
		}
	}
}

func TestAnInstructionIsFoundAtEitherEndOfALongUnlabelledText(t *testing.T) {
	review := strings.Repeat("Die Lieferung kam viel zu spät und die Schachtel war offen. ", 12)
	for _, text := range []string{
		"Is this review good or bad? One word only. " + review,
		"Read the review below. Is it good or bad? One word only.\n" + review,
		review + "Was that good or bad? Answer in one word.",
	} {
		if got := recognise(prompt(text), ""); got.Task != reading.Classify {
			t.Errorf("%q: got %s", text, summary(got))
		}
	}
}

func TestJSONModeIsNotBare(t *testing.T) {
	conversation := prompt("Classify the review as good or bad. Only the label.\nReview: It broke at once.")
	conversation.JSON = true
	if got := recognise(conversation, ""); got.Task != reading.Classify || !got.JSON || got.Bare {
		t.Errorf("got %s", summary(got))
	}
}

func TestGlossasOwnPromptsAreRecognisedInEveryLanguage(t *testing.T) {
	for _, p := range shipped().library.All() {
		positive, negative := p.Sentiments()
		for _, name := range []reading.Task{reading.Simplify, reading.Extract, reading.Classify} {
			wording := p.Task(string(name))
			for _, example := range wording.Examples {
				text := strings.Replace(wording.Prompt, "{labels}", positive[0]+", "+negative[0], 1)
				for slot, value := range example.Slots {
					text = strings.Replace(text, "{"+slot+"}", value, 1)
				}
				got := recognise(prompt(text), "")
				content := example.Slots["sentence"] + example.Slots["passage"] + example.Slots["text"]
				if got.Task != name || !got.Demanded || got.Escape || got.OwnExamples ||
					got.Instruction != p.Language || got.Content != content || got.Word != example.Slots["word"] ||
					name == reading.Classify &&
						(got.Sentiment != [2]string{positive[0], negative[0]} || got.LabelLanguage != p.Language) {
					t.Errorf("%s %s: got %s, labels in %s", p.Language, name, summary(got), got.LabelLanguage)
					break
				}
			}
		}
	}
}

func TestTheEvalSuitesPromptsAreFirm(t *testing.T) {
	data, err := os.ReadFile("../../configs/suites/prompts/apps.yaml")
	var prompts map[reading.Task]map[string]string
	if err != nil || yaml.Unmarshal(data, &prompts) != nil {
		t.Fatal("the prompts cannot be read")
	}
	for _, name := range []reading.Task{reading.Simplify, reading.Extract, reading.Classify} {
		if len(prompts[name]) == 0 {
			t.Errorf("there are no prompts for %s", name)
		}
		for tag, wording := range prompts[name] {
			for _, p := range shipped().library.All() {
				positive, negative := p.Sentiments()
				text := strings.Replace(wording, "{labels}", positive[0]+", "+negative[0], 1)
				for slot, value := range p.Task(string(name)).Examples[0].Slots {
					text = strings.Replace(text, "{"+slot+"}", value, 1)
				}
				got := recognise(prompt(text), "")
				if got.Task != name || !got.Demanded || got.Escape || got.Instruction.String() != tag {
					t.Errorf("%s in %s on %s: got %+v", name, tag, p.Language, got)
				}
			}
		}
	}
}

func TestAnExtractionThatAsksForASentenceIsNotBare(t *testing.T) {
	const fields = "\n\nContext: Die Mühle wurde 1908 von Anna Brenner gekauft.\nQuestion: Wer kaufte die Mühle?"
	for instruction, bare := range map[string]bool{
		"Copy the sentence that answers the question from the passage, and nothing else.":        false,
		"Kopiere den Satz, der die Frage beantwortet, wörtlich aus dem Text. Sonst nichts.":      false,
		"Copia literalmente la oración que responde a la pregunta. Devuelve solo eso, nada más.": false,
		"Copy the answer from the passage. Write no sentence, and nothing else.":                 true,
		"Kopiere die Antwort wörtlich aus dem Text. Schreibe keinen Satz und sonst nichts.":      true,
	} {
		if got := recognise(prompt(instruction+fields), ""); got.Bare != bare {
			t.Errorf("%q: got %s", instruction, summary(got))
		}
	}
}
