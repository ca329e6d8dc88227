import { z } from 'zod';
import { validate } from '../../../platform/validate.ts';
import { Environment, type EnvironmentOptions, type EvalResult } from '../environment.ts';
import type { Random } from '../random.ts';
import type { Action, EnvironmentInfo, Observation, Rules } from '../shapes.ts';
import { gradeInWords, gradeReply } from './grade.ts';
import { PROBES_IN_A_TALK, type Probe, readTalks, type Talk, type TalkPersona, talkPersona } from './talks.ts';

export const COMPANION: EnvironmentInfo = {
  id: 'Companion-v1',
  domain: 'Companion',
  difficulty: null,
  description: 'Be good company in a talk, and remember what was said in earlier ones.',
  instructions: 'Answer the user\'s message as the persona, and give what you say as "response".',
  exampleAction: { response: "You haven't told me his name." },
  episodeSteps: PROBES_IN_A_TALK,
};

const MESSAGE_GAP_MS = 60_000;

export interface CompanionObservation extends Observation, Pick<Talk, 'userName' | 'earlier'> {
  talk: number;
  persona: TalkPersona;
  /** In ISO form. */
  time: string;
  message: string;
}

interface ProbeTask {
  id: string;
  talk: Talk;
  probe: Probe;
}

/** An episode is the talk that the option `talk` names, or else one of the tuning set. */
export class CompanionEnvironment extends Environment<ProbeTask> {
  #talks: Talk[] = [];

  protected setup(options: EnvironmentOptions): void {
    const { talk } = validate(z.object({ talk: z.int().optional() }), options, { name: 'options' });
    this.#talks = talk === undefined ? readTalks() : readTalks('all', [talk]);
    this.hasLabels = false;
  }

  /** Tasks have no category, as a probe's kind would give its answer away. */
  protected generateTasks(random: Random): ProbeTask[] {
    const talk = random.pick(this.#talks);
    return talk.probes.map((probe, index) => ({ id: `${talk.id}.${index}`, talk, probe }));
  }

  protected observe({ talk, probe }: ProbeTask): Record<string, unknown> {
    return {
      talk: talk.id,
      persona: talkPersona(talk.persona),
      userName: talk.userName,
      earlier: structuredClone(talk.earlier),
      time: new Date(Date.parse(talk.today) + this.currentStep * MESSAGE_GAP_MS).toISOString(),
      message: probe.text,
      prompt: probe.text,
    };
  }

  protected evaluate(action: Action, { talk, probe }: ProbeTask): EvalResult {
    const naming = { name: 'The action', code: 'INVALID_ACTION' } as const;
    const { response } = validate(z.object({ response: z.string() }), action, naming);
    const grade = gradeReply(talk, probe, response);
    return { baseScore: Number(grade.faults.length === 0), reason: gradeInWords(grade), predicted: response };
  }

  override rules(): Rules {
    return { instructions: COMPANION.instructions, isTalk: true };
  }
}
