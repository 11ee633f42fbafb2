"""Makes calls with the official SDKs and LangChain. sdk_test.go defines the calls read and the replies written."""

import inspect
import json
import math
import sys
import time
from collections.abc import Callable
from typing import Any

import anthropic
import ollama
import openai

Json = dict[str, Any]


def options(call: Json) -> Json:
    return {
        "base_url": call["base_url"],
        "api_key": "unused",
        "default_headers": call.get("headers"),
        "max_retries": 0,
        "timeout": call.get("leave_after_ms", 60_000) / 1000,
    }


def arguments(method: Callable[..., Any], body: Json) -> Json:
    """Moves what the SDK has no parameter for, such as a server's own extensions, to extra_body."""
    known = inspect.signature(method).parameters
    extra = {name: value for name, value in body.items() if name not in known}
    return {name: value for name, value in body.items() if name in known} | {"extra_body": extra}


def list_models(call: Json, reply: Json) -> None:
    with openai.OpenAI(**options(call)) as client:
        reply["objects"] = [model.to_dict() for model in client.models.list()]


def create(resource: Any, call: Json, reply: Json) -> None:
    leave_at = time.monotonic() + call.get("leave_after_ms", math.inf) / 1000
    response = resource.with_raw_response.create(**arguments(resource.create, call["body"]))
    reply["headers"] = dict(response.headers)
    parsed = response.parse()
    if not call["body"].get("stream"):
        reply["objects"].append(parsed.to_dict())
        return
    with parsed as stream:
        for chunk in stream:
            reply["objects"].append(chunk.to_dict())
            if time.monotonic() > leave_at:
                reply["left"] = True
                return


def create_by_openai(call: Json, reply: Json) -> None:
    with openai.OpenAI(**options(call)) as client:
        resources = {"chat.completions": client.chat.completions, "completions": client.completions, "responses": client.responses}
        create(resources[call["method"].removesuffix(".create")], call, reply)


def create_by_anthropic(call: Json, reply: Json) -> None:
    with anthropic.Anthropic(**options(call)) as client:
        create(client.messages, call, reply)


def azure_client(call: Json) -> openai.AzureOpenAI:
    settings = options(call)
    endpoint = settings.pop("base_url")
    # Without websocket_base_url, the SDK speaks TLS whatever the endpoint's scheme.
    sockets = endpoint.replace("http", "ws", 1) + "/openai"
    return openai.AzureOpenAI(**settings, azure_endpoint=endpoint, api_version="2024-10-21", websocket_base_url=sockets)


def azure_chat(call: Json, reply: Json) -> None:
    with azure_client(call) as client:
        create(client.chat.completions, call, reply)


def azure_realtime(call: Json, reply: Json) -> None:
    with azure_client(call) as client, client.realtime.connect(**call["body"]) as connection:
        connection.session.update(session={"type": "realtime"})
        reply["objects"].append(json.loads(connection.recv_bytes()))


def call_ollama(call: Json, reply: Json) -> None:
    hooks = {"response": [lambda response: reply.update(headers=dict(response.headers))]}
    request = call.get("body", {})
    with ollama.Client(call["base_url"], event_hooks=hooks) as client:
        result = getattr(client, call["method"].removeprefix("ollama."))(**request)
        for part in result if request.get("stream") else [result]:
            reply["objects"].append(part.model_dump(mode="json", exclude_none=True))


def langchain_chat(call: Json, reply: Json) -> None:
    from langchain_openai import ChatOpenAI  # slow to load, and one test's alone

    body = call["body"]
    settings = {name: body[name] for name in ("model", "seed", "max_tokens", "logit_bias")}
    model = ChatOpenAI(**options(call), **settings, stream_usage=True, include_response_headers=True)
    if body.get("stream"):
        first, *rest = model.stream(body["messages"])
        message: Any = first + rest
    else:
        message = model.invoke(body["messages"])
    reply["headers"] = {name.lower(): value for name, value in message.response_metadata["headers"].items()}
    reply["objects"].append(message.model_dump())


METHODS = {
    "models.list": list_models,
    "messages.create": create_by_anthropic,
    "langchain.chat": langchain_chat,
    "azure.chat": azure_chat,
    "azure.realtime": azure_realtime,
} | {f"ollama.{name}": call_ollama for name in ("chat", "generate", "list", "ps", "show", "delete")}


def perform(call: Json) -> Json:
    reply: Json = {"objects": []}
    try:
        METHODS.get(call["method"], create_by_openai)(call, reply)
    except openai.APITimeoutError:
        if "leave_after_ms" not in call:
            raise
        reply["left"] = True
    except openai.APIConnectionError:
        raise
    except ollama.ResponseError as error:
        reply["error"] = {"class": type(error).__name__, "status": error.status_code, "type": error.error}
    except (openai.APIError, anthropic.APIStatusError) as error:
        reply["error"] = {"class": type(error).__name__, "status": getattr(error, "status_code", 0), "type": error.type}
    return reply


if __name__ == "__main__":
    for line in sys.stdin:
        print(json.dumps(perform(json.loads(line))), flush=True)
