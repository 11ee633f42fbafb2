"""Runs an agent with the OpenAI Agents SDK or pydantic-ai. agents_test.go defines the calls and the replies."""

import asyncio
import json
import sys
from typing import Any

import agents
import openai
import pydantic
import pydantic_ai
from pydantic_ai.models.openai import OpenAIChatModel, OpenAIResponsesModel
from pydantic_ai.providers.openai import OpenAIProvider

Json = dict[str, Any]


class Advice(pydantic.BaseModel):
    advice: str


async def run_agents_sdk(client: openai.AsyncOpenAI, body: Json) -> Json:
    cities: list[str] = []

    @agents.function_tool
    def weather(city: str) -> str:
        cities.append(city)
        return "rain"

    kind = agents.OpenAIResponsesModel if body["api"] == "responses" else agents.OpenAIChatCompletionsModel
    agent = agents.Agent(name="helper", model=kind("m", client), tools=[weather])
    if not body["stream"]:
        result = await agents.Runner.run(agent, body["question"])
        return {"text": agents.ItemHelpers.text_message_outputs(result.new_items), "cities": cities}
    text = ""
    async for event in agents.Runner.run_streamed(agent, body["question"]).stream_events():
        if event.type == "raw_response_event" and event.data.type == "response.output_text.delta":
            text += event.data.delta
    return {"text": text, "cities": cities}


async def run_pydantic_ai(client: openai.AsyncOpenAI, body: Json) -> Json:
    kind = OpenAIResponsesModel if body["api"] == "responses" else OpenAIChatModel
    agent = pydantic_ai.Agent(kind("m", provider=OpenAIProvider(openai_client=client)), output_type=Advice)
    if not body["stream"]:
        return {"text": (await agent.run(body["question"])).output.advice}
    async with agent.run_stream(body["question"]) as result:
        return {"text": (await result.get_output()).advice}


async def run(call: Json) -> Json:
    framework = {"openai-agents": run_agents_sdk, "pydantic-ai": run_pydantic_ai}[call["method"]]
    async with openai.AsyncOpenAI(base_url=call["base_url"], api_key="unused", max_retries=0) as client:
        return await framework(client, call["body"])


def main() -> None:
    agents.set_tracing_disabled(True)  # or it would send traces to OpenAI
    for line in sys.stdin:
        print(json.dumps({"objects": [asyncio.run(run(json.loads(line)))]}), flush=True)


if __name__ == "__main__":
    main()
