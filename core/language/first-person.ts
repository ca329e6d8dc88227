const ADVERBS = '(?:(?:\\w+ly|now|also|just|never|always|often|still|no longer) )*';
const SUBJECT = new RegExp(`^(?:the )?user (${ADVERBS})(\\w+)`, 'i');
const IRREGULAR = new Map(Object.entries({ is: 'am', was: 'was', has: 'have', does: 'do', doesn: 'don', goes: 'go' }));

const conjugated = (verb: string) =>
  IRREGULAR.get(verb) ?? verb.replace(/(?<=..)ies$/, 'y').replace(/(?<=ch|sh|ss|x)es$|(?<!s)s$/, '');

/** "drinks" in "The user now drinks tea". */
export const verbOf = (fact: string): string => SUBJECT.exec(fact)?.[2] ?? '';

/**
 * A fact as the user would say it, which is the form that is embedded. The words "the user" make all facts look alike
 * to an embedder, and unlike the questions that they answer.
 */
export function inFirstPerson(fact: string): string {
  const said = fact
    .replace(/^(?:the )?user['’]s /i, 'My ')
    .replace(SUBJECT, (_, adverbs, verb) => `I ${adverbs}${conjugated(verb)}`);
  return said === fact ? fact : said.replace(/\b(?:their|the user['’]s)\b/g, 'my');
}

const SOMEONE =
  /^The user(?:['’]s (?!name|favou?rite)([a-z]+(?: [A-Z]\S+)?)| has an? ([a-z]+) (?:(?:named|called) (\S+)|who))/;

/** "their aunt Rosa", from "The user has an aunt named Rosa". */
export function whomItIsAbout(fact: string): string | undefined {
  const [, ...words] = SOMEONE.exec(fact) ?? [];
  return words.length > 0 ? ['their', ...words].filter(Boolean).join(' ') : undefined;
}

export const opensWithPronoun = (message: string): boolean => /^\W*(?:s?he|his|her)(?:['’]?s)?\b/i.test(message);

/** A statement with its subject made plain. Nothing if it is about the world: "The weather is hot". */
export function ofTheUser(statement: string): string | undefined {
  const plain = statement.replace(/^(?:their|his|her) /i, "The user's ");
  return /^(?:the user|(?!(?:the|they|s?he|it|this|that|there|today|an?|some\w+)\b))/i.test(plain) ? plain : undefined;
}
