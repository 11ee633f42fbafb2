// Makes calls with the official OpenAI SDK. sdk_test.go defines the calls read and the replies written.

import { createInterface } from "node:readline";
import OpenAI from "openai";

interface Call {
  method: keyof typeof methods;
  base_url: string;
  headers?: Record<string, string>;
  body?: unknown;
  leave_after_ms?: number;
}

interface Reply {
  headers?: Record<string, string>;
  objects: unknown[];
  error?: { class: string; status?: number; type?: string };
  left?: boolean;
}

async function listModels(client: OpenAI, _body: unknown, signal: AbortSignal, reply: Reply): Promise<void> {
  for await (const model of client.models.list({ signal })) {
    reply.objects.push(model);
  }
}

async function chat(client: OpenAI, body: unknown, signal: AbortSignal, reply: Reply): Promise<void> {
  const params = body as OpenAI.ChatCompletionCreateParams;
  const { data, response } = await client.chat.completions.create(params, { signal }).withResponse();
  reply.headers = Object.fromEntries(response.headers);
  for await (const object of Symbol.asyncIterator in data ? data : [data]) {
    reply.objects.push(object);
  }
}

const methods = { "models.list": listModels, "chat.completions.create": chat };

async function perform(call: Call): Promise<Reply> {
  const client = new OpenAI({ baseURL: call.base_url, apiKey: "unused", defaultHeaders: call.headers, maxRetries: 0 });
  const leave = new AbortController();
  const timer = call.leave_after_ms ? setTimeout(() => leave.abort(), call.leave_after_ms) : undefined;
  const reply: Reply = { objects: [] };
  try {
    await methods[call.method](client, call.body, leave.signal, reply);
  } catch (error) {
    if (error instanceof OpenAI.APIError && error.status) {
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
