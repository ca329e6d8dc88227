export interface Turn {
  id: string;
  speaker: string;
  text: string;
  /** No two turns share it, which tells two with the same words from each other. */
  at: number;
}

/** A long talk between two people, and questions about it with the ids of the turns that answer them. */
export interface Chat {
  user: string;
  sittings: Turn[][];
  questions: { text: string; category: number; evidence: string[] }[];
}

export interface RawQuestion {
  question: string;
  evidence: string[];
  category: number;
}

/** Category 5 asks what the talk does not answer. */
const LAST_CATEGORY = 4;

export function questionsOf(raw: RawQuestion[], sittings: Turn[][]): Chat['questions'] {
  const ids = new Set(sittings.flat().map(({ id }) => id));
  return raw
    .map(({ question: text, category, evidence }) => {
      // A few entries hold several ids in one string, or an id that no turn has.
      const named = new Set(evidence.join(' ').match(/D\d+:\d+/g));
      return { text, category, evidence: [...named].filter((id) => ids.has(id)) };
    })
    .filter(({ category, evidence }) => category <= LAST_CATEGORY && evidence.length > 0);
}
