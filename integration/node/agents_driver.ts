// Runs an agent with the Vercel AI SDK. agents_test.go defines the calls and the replies.

import { createInterface } from "node:readline";
import { createOpenAI } from "@ai-sdk/openai";
import { generateText, stepCountIs, streamText, tool } from "ai";
import { z } from "zod";

interface Call {
  base_url: string;
  body: { api: "chat" | "responses"; stream: boolean; question: string };
}

async function run({ base_url, body }: Call): Promise<{ text: string; cities: string[] }> {
  const cities: string[] = [];
  const weather = tool({
    inputSchema: z.object({ city: z.string() }),
    execute: ({ city }) => {
      cities.push(city);
      return "rain";
    },
  });
  const model = createOpenAI({ baseURL: base_url, apiKey: "unused" })[body.api]("m");
  const options = { model, prompt: body.question, tools: { weather }, stopWhen: stepCountIs(3), maxRetries: 0 };
  const steps = body.stream ? await streamText(options).steps : (await generateText(options)).steps;
  return { text: steps.map((step) => step.text).join(""), cities };
}

for await (const line of createInterface({ input: process.stdin })) {
  console.log(JSON.stringify({ objects: [await run(JSON.parse(line))] }));
}
