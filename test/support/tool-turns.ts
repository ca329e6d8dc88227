import { teacher } from './memory.ts';
import { testCore } from './test-core.ts';

/** A core whose scripted model plays each turn's rounds in order, and then answers in words. */
export async function toolTurns({ lessons, ...script } = {}, options = {}) {
  const rounds = [];
  const respond = (request) => {
    const round = request.wantsJson ? teacher(lessons) : rounds.shift();
    return typeof round === 'function' ? round(request) : round;
  };
  const made = await testCore({ respond, ...script }, options);
  const requests = () => made.server.requests.filter(({ wantsJson }) => !wantsJson);
  const play = (text, played, { request = {}, ...listener } = {}) => {
    rounds.splice(0, rounds.length, ...played);
    return made.core.turns.send({ ...made.pair, text, ...request }, listener);
  };
  const facts = (pair = made.pair) => made.core.memory.facts.list(pair).map(({ text }) => text);
  /** Gives the turn a tool from outside, which the user always allows. */
  const addOutsideTools = (...tools) => {
    const plain = { description: 'A tool', parameters: { type: 'object' }, consent: () => ({ isStanding: true }) };
    const origin = { kind: 'mcp', name: 'outside' };
    made.core.tools.mcp.toolsFor = async () => tools.map((tool) => ({ ...plain, origin, title: tool.name, ...tool }));
  };
  return { ...made, rounds, requests, play, facts, addOutsideTools };
}

export const calling = (name, input = {}, text = undefined) => ({ tools: [{ name, input }], text });
export const statuses = (turn) => turn.trace.tools.map(({ name, status }) => `${name} ${status}`);
