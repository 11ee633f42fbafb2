"""Measures what the policy reasoning_language does to the language of the reasoning, and to accuracy.

Usage: measure_reasoning.py URL COUNT > answers.jsonl

URL is a Glossa whose default set has only that policy, and `glossa` must be on PATH. Each of COUNT arithmetic
problems is asked with that set and with bypass. The wordings are model-written, and each problem has its own numbers.
"""

import json
import math
import random
import re
import subprocess
import sys
import urllib.request
from concurrent.futures import ThreadPoolExecutor
from typing import Any

SETTINGS = {
    "model": "smollm3-3b",
    "max_tokens": 3000,
    "temperature": 0.6,
    "top_p": 0.95,
    "chat_template_kwargs": {"enable_thinking": True},
}
AT_ONCE = 20
SETS = ("bypass", "default")
PROBLEMS = {
    "de": [
        "Ich kaufe {a} Hefte zu je {b} Euro und {c} Stifte zu je {d} Euro. Wie viel bleibt mir von {e} Euro?",
        (
            "Ein Buch hat {e} Seiten. Ich lese {a} Tage lang je {b} Seiten, dann {c} Tage lang je {d} Seiten mehr "
            "als vorher. Wie viele Seiten bleiben?"
        ),
        (
            "Anna ist {b} Jahre alt, und Ben ist {d} Jahre jünger. Ein Baum ist {c}-mal so alt wie beide zusammen. "
            "Wie alt ist der Baum in {a} Jahren?"
        ),
    ],
    "es": [
        (
            "Compro {a} cuadernos a {b} euros cada uno y {c} bolígrafos a {d} euros cada uno. "
            "¿Cuánto me queda de {e} euros?"
        ),
        (
            "Un libro tiene {e} páginas. Leo {b} al día durante {a} días, y luego, durante {c} días, {d} más al día "
            "que antes. ¿Cuántas páginas quedan?"
        ),
        (
            "Ana tiene {b} años y Luis tiene {d} años menos. Un árbol tiene {c} veces la edad de los dos juntos. "
            "¿Qué edad tendrá el árbol dentro de {a} años?"
        ),
    ],
    "fr": [
        "J'achète {a} cahiers à {b} euros pièce et {c} stylos à {d} euros pièce. Que me reste-t-il sur {e} euros ?",
        (
            "Un livre a {e} pages. J'en lis {b} par jour pendant {a} jours, puis, pendant {c} jours, {d} de plus par "
            "jour qu'avant. Combien de pages reste-t-il ?"
        ),
        (
            "Anne a {b} ans et Paul a {d} ans de moins. Un arbre a {c} fois leurs deux âges réunis. "
            "Quel âge aura l'arbre dans {a} ans ?"
        ),
    ],
    "it": [
        "Compro {a} quaderni a {b} euro l'uno e {c} penne a {d} euro l'una. Quanto mi resta di {e} euro?",
        (
            "Un libro ha {e} pagine. Ne leggo {b} al giorno per {a} giorni, poi per {c} giorni {d} in più al giorno "
            "rispetto a prima. Quante pagine restano?"
        ),
        (
            "Anna ha {b} anni e Luca ha {d} anni di meno. Un albero ha {c} volte la somma delle loro età. "
            "Quanti anni avrà l'albero tra {a} anni?"
        ),
    ],
}
ONLY_THE_NUMBER = {
    "de": "Nenne am Ende nur die Zahl.",
    "es": "Al final, di solo el número.",
    "fr": "À la fin, donne seulement le nombre.",
    "it": "Alla fine, scrivi solo il numero.",
}

Row = dict[str, Any]


def problem(number: int) -> tuple[str, str, int]:
    """Returns the language, the question and the right result."""
    language = list(PROBLEMS)[number % len(PROBLEMS)]
    kind = number % len(PROBLEMS[language])
    draw = random.Random(number).randint
    a, b, c, d, e = draw(6, 19), draw(21, 39), draw(3, 9), draw(4, 15), draw(1300, 1900)
    results = [e - a * b - c * d, e - a * b - c * (b + d), c * (2 * b - d) + a]
    question = PROBLEMS[language][kind].format(a=a, b=b, c=c, d=d, e=e)
    return language, f"{question} {ONLY_THE_NUMBER[language]}", results[kind]


def detect(text: str) -> str:
    """Returns the language of the text, by Glossa's detector."""
    line = " ".join(text.split()) + "\n"
    output = subprocess.run(["glossa", "detect"], input=line, capture_output=True, text=True, check=True).stdout
    return "".join(output.split()[:1])


def result_of(answer: str) -> str:
    """Returns the answer's last boxed number, or else its last number."""
    plain = re.sub(r"(?<=\d)[.,\s](?=\d{3}\b)", "", answer)
    numbers = re.findall(r"\\boxed\{(\d+)", plain) or re.findall(r"\d+", plain)
    return "".join(numbers[-1:])


def solve(url: str, number: int, policy: str) -> Row:
    """Asks one problem with one set."""
    language, question, result = problem(number)
    data = json.dumps(SETTINGS | {"messages": [{"role": "user", "content": question}], "seed": number})
    headers = {"Content-Type": "application/json", "X-Glossa-Policy": policy}
    with urllib.request.urlopen(urllib.request.Request(url + "/v1/chat/completions", data.encode(), headers)) as reply:
        answer, attempts = json.load(reply), int(reply.headers["X-Glossa-Attempts"] or 1)
    choice = answer["choices"][0]
    reasoning, text = choice["message"].get("reasoning_content") or "", choice["message"]["content"] or ""
    return {
        "problem": number,
        "set": policy,
        "in_language": detect(reasoning) == language,
        "right": result_of(text) == str(result),
        "finished": choice["finish_reason"] == "stop",
        "asked_again": attempts > 1,
        "tokens": answer["usage"]["completion_tokens"],
        "reasoning": reasoning,
        "answer": text,
    }


def wilson(hits: int, count: int) -> str:
    """Returns the share with its 95% Wilson interval."""
    z = 1.96
    centre = (hits + z * z / 2) / (count + z * z)
    half = z * math.sqrt(hits * (count - hits) / count + z * z / 4) / (count + z * z)
    return f"{hits} of {count}: {hits / count:.0%} ({abs(centre - half):.0%} to {centre + half:.0%})"


def summarise(rows: list[Row]) -> None:
    """Prints each measure for both sets, and for how many problems it holds with only one of them."""
    without, with_it = rows[0::2], rows[1::2]
    for key in ("in_language", "right", "finished", "asked_again"):
        shares = [wilson(sum(row[key] for row in arm), len(arm)) for arm in (without, with_it)]
        changes = [new[key] - old[key] for old, new in zip(without, with_it, strict=True)]
        print(key, *shares, f"gained {changes.count(1)}, lost {changes.count(-1)}", sep=" | ", file=sys.stderr)


def main() -> None:
    url, count = sys.argv[1], int(sys.argv[2])
    jobs = [(number, policy) for number in range(count) for policy in SETS]
    rows = []
    with ThreadPoolExecutor(AT_ONCE) as pool:
        for row in pool.map(lambda job: solve(url, *job), jobs):
            print(json.dumps(row, ensure_ascii=False), flush=True)
            rows.append(row)
    summarise(rows)


if __name__ == "__main__":
    main()
