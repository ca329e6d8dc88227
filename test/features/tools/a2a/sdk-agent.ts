import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { AgentCard, Message, Task, TaskArtifactUpdateEvent, TaskStatusUpdateEvent } from '@a2a-js/sdk';
import {
  AgentEvent,
  DefaultRequestHandler,
  InMemoryTaskStore,
  JsonRpcTransportHandler,
  ServerCallContext,
} from '@a2a-js/sdk/server';

export const AGENT_TOKEN = 'sesame-0123456789';

export async function startHttp(listener: RequestListener) {
  const server = createServer(listener);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: () => new Promise<void>((resolve) => server.close(() => resolve()).closeAllConnections()),
  };
}

/** How the agent takes a question: with a message, or with a task that comes to `state`. Without either, it works on. */
interface Step {
  message?: object[];
  state?: string;
  says?: string;
  chunks?: object[];
  contextId?: string;
}

function executorOf(steps: Step[], heard, cancelled: string[]) {
  const running = new Map();
  const status = (ids, state, says?) => {
    const message = says && { messageId: randomUUID(), role: 'ROLE_AGENT', parts: [{ text: says }] };
    return AgentEvent.statusUpdate(TaskStatusUpdateEvent.fromJSON({ ...ids, status: { state, message } }));
  };
  return {
    async execute({ userMessage, taskId, contextId, task }, bus) {
      const text = userMessage.parts[0].content.value;
      heard.push({ text, taskId, contextId });
      const step = steps.shift() ?? { message: [{ text: `You asked: ${text}` }] };
      const ids = { taskId, contextId: step.contextId ?? contextId };
      if (step.message) {
        const reply = { messageId: randomUUID(), role: 'ROLE_AGENT', parts: step.message, contextId: ids.contextId };
        return bus.publish(AgentEvent.message(Message.fromJSON(reply)));
      }
      bus.publish(
        AgentEvent.task(task ?? Task.fromJSON({ ...ids, status: { state: 'TASK_STATE_SUBMITTED' }, id: taskId })),
      );
      bus.publish(status(ids, 'TASK_STATE_WORKING'));
      for (const part of step.chunks ?? []) {
        const artifact = { artifactId: 'answer', parts: [part] };
        bus.publish(AgentEvent.artifactUpdate(TaskArtifactUpdateEvent.fromJSON({ ...ids, artifact, append: true })));
      }
      if (step.state) bus.publish(status(ids, `TASK_STATE_${step.state}`, step.says));
      else await new Promise((resolve) => running.set(taskId, { ids, resolve }));
    },
    async cancelTask(taskId, bus) {
      cancelled.push(taskId);
      bus.publish(status(running.get(taskId).ids, 'TASK_STATE_CANCELED'));
      running.get(taskId).resolve();
    },
  };
}

/** A small agent made with the official server SDK. A test may change its `card`, `token` and `intercept` at any time. */
export async function startSdkAgent() {
  const http = await startHttp(async (request, response) => {
    agent.paths.push(request.url);
    if (agent.intercept?.(request, response)) return;
    const send = (status, body) =>
      response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
    if (request.url === '/.well-known/agent-card.json') return send(200, agent.card);
    if (request.url !== '/rpc') return send(404, {});
    if (request.headers.authorization !== `Bearer ${agent.token}`) return send(401, {});
    const context = new ServerCallContext({ requestedVersion: request.headers['a2a-version'] as string });
    send(200, await transport.handle(await json(request), context));
  });
  const card = {
    name: 'Almanac',
    description: 'Knows the tides and the weather.',
    supportedInterfaces: [{ url: `${http.url}/rpc`, protocolBinding: 'JSONRPC', protocolVersion: '1.0' }],
    skills: [{ id: 'tides', name: 'Tides', description: 'High and low water at any harbour.' }],
  };
  const [steps, heard, cancelled, paths] = [[] as Step[], [], [], []];
  const start = () =>
    new JsonRpcTransportHandler(
      new DefaultRequestHandler(AgentCard.fromJSON(card), new InMemoryTaskStore(), executorOf(steps, heard, cancelled)),
    );
  let transport = start();
  const forgetTasks = () => {
    transport = start();
  };
  const agent = {
    ...http,
    card,
    token: AGENT_TOKEN,
    intercept: undefined,
    steps,
    heard,
    cancelled,
    paths,
    forgetTasks,
  };
  return agent;
}
