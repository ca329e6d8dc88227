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
