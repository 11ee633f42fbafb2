"""Checks requests with vLLM's and SGLang's own validators and reasoning parsers.

proxy/internal/loop/servers_test.go writes a request on each line, and gets a line that says what is wrong with it, if anything.
The servers need a GPU to be imported whole, so only the modules in REAL are loaded, and all others are placeholders.
"""

import importlib
import json
import sys
from collections.abc import Iterator, Sequence
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType, SimpleNamespace
from typing import Any

VALIDATORS = {
    "vllm /v1/chat/completions": "vllm.entrypoints.openai.chat_completion.protocol:ChatCompletionRequest",
    "vllm /v1/responses": "vllm.entrypoints.openai.responses.protocol:ResponsesRequest",
    "vllm /v1/messages": "vllm.entrypoints.anthropic.protocol:AnthropicMessagesRequest",
    "sglang /v1/chat/completions": "sglang.srt.entrypoints.openai.protocol:ChatCompletionRequest",
    "sglang /v1/responses": "sglang.srt.entrypoints.openai.protocol:ResponsesRequest",
    "sglang /v1/messages": "sglang.srt.entrypoints.anthropic.protocol:AnthropicMessagesRequest",
}
REAL = {name.partition(":")[0] for name in VALIDATORS.values()} | {
    "vllm.entrypoints.generate.base.protocol",
    "vllm.entrypoints.openai.responses.utils",
    "vllm.entrypoints.openai.utils",
    "vllm.entrypoints.serve.engine.protocol",
    "vllm.envs",
    "vllm.exceptions",
    "vllm.logprobs",
    "vllm.reasoning.abs_reasoning_parsers",
    "vllm.reasoning.basic_parsers",
    "vllm.reasoning.deepseek_r1_reasoning_parser",
    "vllm.renderers.chat_utils",
    "vllm.renderers.chat_utils.types",
    "vllm.sampling_params",
    "vllm.tool_parsers.utils",
    "sglang.srt.environ",
    "sglang.srt.parser.reasoning_parser",
}
HEAVY = {"torch", "transformers", "numpy", "PIL", "xgrammar", "oss_harmony", "openai_harmony", "partial_json_parser"}


class AnyAttribute(type):
    def __getattr__(cls, name: str) -> type:
        return placeholder(name)

    def __getitem__(cls, _: object) -> type:
        return cls

    def __iter__(cls) -> Iterator[object]:
        return iter(())


class Placeholder(metaclass=AnyAttribute):
    """Stands for any class, function or decorator."""

    def __init__(self, *_: object, **__: object) -> None:
        pass

    def __call__(self, *arguments: object, **_: object) -> object:
        return arguments[0] if arguments else self

    def __getattr__(self, name: str) -> object:
        return placeholder(name)()

    @classmethod
    def __get_pydantic_core_schema__(cls, *_: object) -> dict[str, str]:
        return {"type": "any"}


def placeholder(name: str) -> type:
    if name.startswith("_"):
        raise AttributeError(name)
    if name.endswith("Mixin"):  # it must go with any other base's metaclass
        return type(name, (), {"__slots__": ()})
    return AnyAttribute(name, (Placeholder,), {})


class Placeholders(MetaPathFinder, Loader):
    def find_spec(self, name: str, path: Sequence[str] | None, _: ModuleType | None = None) -> ModuleSpec | None:
        if name in REAL or name.partition(".")[0] not in HEAVY | {"vllm", "sglang"}:
            return None
        spec, real = ModuleSpec(name, self, is_package=True), PathFinder.find_spec(name, path)
        spec.submodule_search_locations = list(real.submodule_search_locations or ()) if real else []
        return spec

    def exec_module(self, module: ModuleType) -> None:
        vars(module)["__getattr__"] = placeholder


def load(name: str) -> Any:
    module, _, attribute = name.partition(":")
    return getattr(importlib.import_module(module), attribute)


def answer_of(server: str, parser: str, request: Any, output: str) -> str:
    """Returns what the server's reasoning parser takes for the answer in the model's output."""
    if server == "sglang":
        reasoning = load("sglang.srt.parser.reasoning_parser:ReasoningParser")(parser, request=request)
        return str(reasoning.parse_non_stream(output)[1])
    tokenizer = SimpleNamespace(get_vocab=lambda: {"<think>": 1, "</think>": 2})
    reasoning = load("vllm.reasoning.deepseek_r1_reasoning_parser:DeepSeekR1ReasoningParser")(tokenizer)
    return str(reasoning.extract_reasoning(output, request)[1] or "")


def check(case: dict[str, Any]) -> dict[str, object]:
    validator, body = load(VALIDATORS[f"{case['server']} {case['path']}"]), case["body"]
    try:
        request = validator.model_validate(body)
    except (ValueError, load("vllm.exceptions:VLLMValidationError")) as error:
        return {"problem": str(error)}
    ignored = sorted(set(body) - set(validator.model_fields))
    result: dict[str, object] = {"problem": f"it ignores {ignored}" if ignored else ""}
    if validator.__module__ == "vllm.entrypoints.openai.responses.protocol":
        result["continues"] = load("vllm.entrypoints.openai.responses.utils:should_continue_final_message")(request.input)
    if case["parser"]:
        result["answer"] = answer_of(case["server"], case["parser"], request, case["output"])
    return result


def main() -> None:
    sys.meta_path.insert(0, Placeholders())
    for line in sys.stdin:
        print(json.dumps(check(json.loads(line))), flush=True)


if __name__ == "__main__":
    main()
