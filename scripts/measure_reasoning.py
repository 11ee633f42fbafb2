"""Measures what beginning the reasoning in the user's language does to that language, and to accuracy.

Usage: measure_reasoning.py URL ROUNDS > answers.jsonl

URL is a llama-server with reasoning on. Each round asks one arithmetic problem in four languages, with
and without the opening words that the policy reasoning_language gives. The problems are model-written.
"""

import json
import random
import re
import sys
import urllib.request
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

REASONING_TOKENS = 128
PACKS = Path(__file__).parent.parent / "configs" / "languages"
PROBLEMS = {
    "de": [
        "Ich kaufe {a} Hefte zu je {b} Euro und zahle mit {c} Euro. Wie viel bekomme ich zurück?",
        "In {a} Kisten liegen je {b} Äpfel, und {c} liegen daneben. Wie viele Äpfel sind es?",
        "Ein Buch hat {c} Seiten. Ich lese {a} Tage lang je {b} Seiten. Wie viele bleiben?",
    ],
    "es": [
        "Compro {a} cuadernos a {b} euros cada uno y pago con {c} euros. ¿Cuánto me devuelven?",
        "Hay {a} cajas con {b} manzanas cada una, y {c} sueltas. ¿Cuántas manzanas hay?",
        "Un libro tiene {c} páginas. Leo {b} al día durante {a} días. ¿Cuántas quedan?",
    ],
    "fr": [
        "J'achète {a} cahiers à {b} euros pièce et je paie avec {c} euros. Combien me rend-on ?",
        "Il y a {a} caisses de {b} pommes, et {c} pommes à côté. Combien de pommes en tout ?",
        "Un livre a {c} pages. J'en lis {b} par jour pendant {a} jours. Combien en reste-t-il ?",
    ],
    "zh-Hans": [
        "我买了{a}本笔记本，每本{b}元，付了{c}元。应找回多少元？",
        "有{a}箱苹果，每箱{b}个，另外还有{c}个。一共有多少个苹果？",
        "一本书有{c}页。我每天读{b}页，读了{a}天。还剩多少页？",
    ],
}
SIGNS = [-1, 1, -1]  # the answer is c + sign * a * b


def opening(language: str) -> str:
    """Returns the pack's opening words."""
    pack = (PACKS / f"{language}.yaml").read_text(encoding="utf-8")
    return str(re.findall(r"^reasoning: (.+)$", pack, re.MULTILINE)[0])


def complete(url: str, question: str, turn: dict[str, str], limit: int) -> dict[str, Any]:
    """Returns the model's message, which goes on from the assistant's turn if that is not empty."""
    messages = [{"role": "user", "content": question}]
    body: dict[str, Any] = {"messages": messages, "max_tokens": limit, "temperature": 0}
    if turn:
        messages.append({"role": "assistant", **turn})
        body |= {"continue_final_message": True, "add_generation_prompt": False}
    headers = {"Content-Type": "application/json"}
    request = urllib.request.Request(url + "/v1/chat/completions", json.dumps(body).encode(), headers)
    with urllib.request.urlopen(request) as response:
        return dict(json.load(response)["choices"][0]["message"])


def solve(url: str, number: int, language: str, begun: bool) -> dict[str, object]:
    """Lets the model reason up to the limit, and then makes it give its result."""
    draw = random.Random(number)
    a, b, c = draw.randint(6, 19), draw.randint(12, 29), draw.randint(600, 990)
    kind = number % len(SIGNS)
    question = PROBLEMS[language][kind].format(a=a, b=b, c=c)
    start = opening(language) if begun else ""
    turn = {"content": "", "reasoning_content": start} if begun else {}
    own = complete(url, question, turn, REASONING_TOKENS).get("reasoning_content", "").removeprefix(start)
    turn = {"content": "\\boxed{", "reasoning_content": start + own}
    numbers = re.findall(r"\d+", complete(url, question, turn, 3)["content"])
    right = numbers[:1] == [str(c + SIGNS[kind] * a * b)]
    return {"problem": number, "language": language, "begun": begun, "reasoning": own, "right": right}


def main() -> None:
    url, rounds = sys.argv[1], int(sys.argv[2])
    jobs = [(n, language, begun) for n in range(rounds) for language in PROBLEMS for begun in (False, True)]
    with ThreadPoolExecutor(2 * len(PROBLEMS)) as pool:
        for row in pool.map(lambda job: solve(url, *job), jobs):
            print(json.dumps(row, ensure_ascii=False), flush=True)


if __name__ == "__main__":
    main()
