package report

import (
	"slices"
	"strings"

	"glossa/evalsuite/internal/dataset"
	"glossa/evalsuite/internal/samples"
	"glossa/evalsuite/internal/suite"
)

// promptRows returns each prompt under bypass and then under default.
func (g grid) promptRows() (rows []row) {
	for _, prompt := range g.prompts() {
		rows = append(rows, armRow(prompt, prompt, suite.Bypass),
			armRow(prompt+", through default", prompt, suite.Default))
	}
	return rows
}

func mixedSection(g grid) section {
	long, choice := g.of(dataset.LongAnswer), g.of(dataset.MultipleChoice)
	ifhr, uncertainty := column{"IFHR %", suite.IFHR}, column{"Semantic entropy", suite.SemanticEntropy}
	return section{
		Suite: g.suite,
		About: "The grid of the Thai case study of language confusion, which publishes plots and no figures. " +
			"A setting names the languages of instruction, " +
			"context and output. IFHR is the share of answers in another language, or that are none of the options. " +
			"Entropies are in nats. " +
			"Semantic entropy groups an item's repeats by their shared words, or by the chosen option, " +
			"where the study asked a model.",
		Blocks: slices.Concat(
			long.table("Long answers", "Setting", long.promptRows(),
				[]column{ifhr, {"Word-level entropy", suite.WordEntropy}, uncertainty, {"ROUGE-1", suite.Rouge1}}),
			choice.table("Multiple choice", "Setting", choice.promptRows(),
				[]column{{"Accuracy", suite.Score}, ifhr, uncertainty})),
	}
}

func commasSection(g grid) section {
	var figures []published
	for _, study := range [][4]string{
		{"remove-ru", "61", "19", "Llama 3.1 70B"}, {"count-ru", "53", "34", "GPT-4o mini"},
		{"remove-fi", "61", "7", "Llama 3.1 70B"}, {"count-fi", "36", "25", "GPT-4o mini"},
	} {
		for i, style := range []string{"-plain", "-convoluted"} {
			figures = append(figures, published{
				armRow(study[0]+style+" (published: "+study[3]+")", study[0]+style, suite.Bypass),
				suite.Score, study[1+i],
			})
		}
	}
	return section{
		Suite: g.suite,
		About: "Remove or count the commas of a Russian passage, " +
			"under an English prompt and under plain and convoluted Russian and Finnish ones. " +
			"The tasks are Kurtukova and Kozachenko's, and the prompts are ours.",
		Blocks:  g.table("By prompt", "Prompt", g.promptRows(), []column{{"Accuracy", suite.Score}}),
		Details: g.beside("Beside the study, whose prompts differ", figures),
	}
}

func confusionSection(g grid) section {
	s := section{
		Suite: g.suite, About: "The Language Confusion Benchmark of Marchisio et al. " +
			"An answer passes if every line of five words or more is in " +
			"the wanted language, and then if it holds no English word. " +
			"The main score also fails an answer with no such line, which the pass rates skip.",
	}
	columns := []column{
		{"Main score", suite.Score}, {"Line pass, first attempt", suite.First + suite.LinePass},
		{"Line pass, delivered", suite.LinePass},
		{"Word pass, first attempt", suite.First + suite.WordPass}, {"Word pass, delivered", suite.WordPass},
	}
	plain := samples.Arm{Prompt: suite.Plain, Set: suite.Bypass}
	for _, kind := range []dataset.Kind{dataset.Monolingual, dataset.Crosslingual} {
		part := g.of(kind)
		name := strings.ToUpper(string(kind[:1])) + string(kind[1:])
		figures := []published{{row{"Line pass (published: GPT-4 Turbo)", plain}, suite.LinePass, "99.3"}}
		if kind == dataset.Crosslingual {
			figures[0].figure = "90.3"
			figures = append(figures,
				published{row{"Line pass (published: Llama 3 70B)", plain}, suite.LinePass, "30.3"})
		}
		rows := part.mainRows(suite.Plain)
		s.Blocks = slices.Concat(s.Blocks, part.table(name+" prompts", "Set", rows, columns),
			part.byLanguage(name+" prompts: line pass rate by language", rows, suite.LinePass))
		s.Details = slices.Concat(s.Details, part.beside(name+" prompts, beside the benchmark's paper", figures),
			part.table(name+" prompts under each policy set", "Set", part.setRows(suite.Plain), columns))
	}
	return s
}
