// Makes calls with the official SDKs. sdk_test.go defines the calls read and the replies written.

import { createInterface } from "node:readline";
import Anthropic from "@anthropic-ai/sdk";
import OpenAI from "openai";

interface Call {
  method: keyof typeof creators | "models.list";
  base_url: string;
  headers?: Record<string, string>;
  // Each SDK is handed the test's body as it is.
  body: never;
  leave_after_ms?: number;
}

interface Reply {
  headers?: Record<string, string>;
  objects: unknown[];
  error?: { class: string; status?: number; type?: string | null };
  left?: boolean;
}

type Creator = (call: Call, signal: AbortSignal) => { withResponse(): Promise<{ data: object; response: Response }> };

function options(call: Call) {
  return { baseURL: call.base_url, apiKey: "unused", defaultHeaders: call.headers, maxRetries: 0 };
}

const creators = {
  "chat.completions.create": (call, signal) => new OpenAI(options(call)).chat.completions.create(call.body, { signal }),
  "completions.create": (call, signal) => new OpenAI(options(call)).completions.create(call.body, { signal }),
  "responses.create": (call, signal) => new OpenAI(options(call)).responses.create(call.body, { signal }),
  "messages.create": (call, signal) => new Anthropic(options(call)).messages.create(call.body, { signal }),
} satisfies Record<string, Creator>;

async function* objects(call: Call, signal: AbortSignal, reply: Reply): AsyncIterable<unknown> {
  if (call.method === "models.list") {
    yield* new OpenAI(options(call)).models.list({ signal });
    return;
  }
  const create: Creator = creators[call.method];
  const { data, response } = await create(call, signal).withResponse();
  reply.headers = Object.fromEntries(response.headers);
  yield* Symbol.asyncIterator in data ? (data as AsyncIterable<unknown>) : [data];
}

async function perform(call: Call): Promise<Reply> {
  const leave = new AbortController();
  const timer = call.leave_after_ms ? setTimeout(() => leave.abort(), call.leave_after_ms) : undefined;
  const reply: Reply = { objects: [] };
  try {
    for await (const object of objects(call, leave.signal, reply)) {
      reply.objects.push(object);
    }
  } catch (error) {
    if ((error instanceof OpenAI.APIError || error instanceof Anthropic.APIError) && error.error) {
      reply.error = { class: error.constructor.name, status: error.status, type: error.type };
    } else if (!(error instanceof OpenAI.APIUserAbortError)) {
      throw error;
    }
  }
  clearTimeout(timer);
  return { ...reply, left: leave.signal.aborted };
}

for await (const line of createInterface({ input: process.stdin })) {
  console.log(JSON.stringify(await perform(JSON.parse(line))));
}
