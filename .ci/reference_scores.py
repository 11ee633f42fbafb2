"""Score texts with the reference packages, for the Go tests behind the `reference` tag.

Usage: reference_scores.py METRIC, with {"answers": [...], "references": [...],
"options": [...]} on standard input. Prints {"result": ..., "seconds": ...}.
"""

# mypy: disable-error-code="import-untyped"

import json
import sys
import time
from collections.abc import Callable

import jiwer
from pythainlp.tokenize import word_tokenize
from rouge_score.rouge_scorer import RougeScorer
from sacrebleu.metrics.bleu import BLEU
from sacrebleu.metrics.chrf import CHRF
from sklearn.metrics import f1_score

Texts = list[str]


def chrf(answers: Texts, references: Texts, _: Texts) -> list[float]:
    """Return the corpus score."""
    return [CHRF().corpus_score(answers, [references]).score]


def bleu(answers: Texts, references: Texts, options: Texts) -> list[float]:
    """Return the corpus score, with the tokenizer for the language in options."""
    return [BLEU(trg_lang=options[0]).corpus_score(answers, [references]).score]


def each(
    corpus: Callable[[Texts, Texts, Texts], list[float]],
) -> Callable[[Texts, Texts, Texts], list[float]]:
    """Score every pair as a corpus of its own, so that no slip is averaged away."""
    return lambda answers, references, options: [
        corpus([a], [r], options)[0] for a, r in zip(answers, references, strict=True)
    ]


def rouge1(answers: Texts, references: Texts, _: Texts) -> list[float]:
    """Return each pair's F1."""
    scorer = RougeScorer(["rouge1"])
    pairs = zip(references, answers, strict=True)
    return [scorer.score(*pair)["rouge1"].fmeasure for pair in pairs]


def macro_f1(answers: Texts, references: Texts, labels: Texts) -> list[float]:
    """Return the score in points."""
    f1 = f1_score(references, answers, labels=labels, average="macro", zero_division=0)
    return [100 * f1]


def wer(answers: Texts, references: Texts, _: Texts) -> list[float]:
    """Return the word error rate of texts that are already normalised."""
    return [jiwer.wer(references, answers)]


def thai_words(answers: Texts, _references: Texts, _: Texts) -> list[Texts]:
    """Return each answer's segments by PyThaiNLP's default engine."""
    return [word_tokenize(answer, engine="newmm") for answer in answers]


METRICS: dict[str, Callable[[Texts, Texts, Texts], object]] = {
    "chrf": chrf,
    "chrf-each": each(chrf),
    "bleu": bleu,
    "bleu-each": each(bleu),
    "rouge1-each": rouge1,
    "macro-f1": macro_f1,
    "wer-each": each(wer),
    "thai-words": thai_words,
}


def main() -> None:
    """Answer one request. The time leaves out start-up and reading."""
    job = json.load(sys.stdin.buffer)
    start = time.process_time()
    result = METRICS[sys.argv[1]](job["answers"], job["references"], job["options"])
    json.dump({"result": result, "seconds": time.process_time() - start}, sys.stdout)


if __name__ == "__main__":
    main()
