"""Makes calls with the official OpenAI SDK. sdk_test.go defines the calls read and the replies written."""

import json
import math
import sys
import time
from typing import Any

import openai

Json = dict[str, Any]


def list_models(client: openai.OpenAI, _call: Json, reply: Json) -> None:
    reply["objects"] = [model.to_dict() for model in client.models.list()]


def chat(client: openai.OpenAI, call: Json, reply: Json) -> None:
    leave_at = time.monotonic() + call.get("leave_after_ms", math.inf) / 1000
    response = client.chat.completions.with_raw_response.create(**call["body"])
    reply["headers"] = dict(response.headers)
    parsed: Any = response.parse()
    if not call["body"].get("stream"):
        reply["objects"].append(parsed.to_dict())
        return
    with parsed as stream:
        for chunk in stream:
            reply["objects"].append(chunk.to_dict())
            if time.monotonic() > leave_at:
                reply["left"] = True
                return


METHODS = {"models.list": list_models, "chat.completions.create": chat}


def perform(call: Json) -> Json:
    reply: Json = {"objects": []}
    with openai.OpenAI(
        base_url=call["base_url"],
        api_key="unused",
        default_headers=call.get("headers"),
        max_retries=0,
        timeout=call.get("leave_after_ms", 60_000) / 1000,
    ) as client:
        try:
            METHODS[call["method"]](client, call, reply)
        except openai.APIStatusError as error:
            reply["error"] = {"class": type(error).__name__, "status": error.status_code, "type": error.type}
        except openai.APITimeoutError:
            if "leave_after_ms" not in call:
                raise
            reply["left"] = True
    return reply


if __name__ == "__main__":
    for line in sys.stdin:
        print(json.dumps(perform(json.loads(line))), flush=True)
